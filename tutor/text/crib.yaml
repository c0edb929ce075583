# The whole game in short. “when”, “unless” and the blanks are as clauses.py describes them.
# These rows fill one screen, and use only the words of the newcomer's path.
rows:
  - name: {en: Goal, vi: Mục tiêu}
    text:
      en: "Make phỏm: 3 or 4 of a rank, or 3 or more of a suit in a row. Ace is low. The rest is rác: A 1, J 11, Q 12, K 13."
      vi: "Xếp phỏm: 3, 4 cây cùng số, hoặc từ 3 cây cùng chất liền nhau. Át không nối K. Còn lại là rác: A 1, J 11, Q 12, K 13."
  - name: {en: Deal, vi: Chia}
    text:
      en: "9 each; the opener, the last winner, has 10 and only discards. Nọc 15 (11 for three, 7 for two; the rest stay out). Play to the right."
      vi: "Mỗi nhà 9 cây; nhà thắng ván trước 10 cây, đánh đầu. Nọc 15 (ba người 11, hai người 7, thừa bỏ riêng). Đánh sang bên phải."
  - name: {en: Turn, vi: Lượt}
    text:
      en: "Draw, or eat the discard from your left if it makes a phỏm; only that card goes face up. Discard to your row, but never a bound card."
      vi: "Bốc, hoặc ăn cây nhà bên trái vừa đánh nếu ghép được phỏm; chỉ ngửa cây ăn. Đánh xuống hàng mình; không đánh cây bị trói."
  - name: {en: Rows, vi: Chuyển}
    text:
      - unless: fixed_turns
        en: "The opener is due to lay first. After an eat, the newest discard of the player due first fills the gap (chuyển bài); a gap in their own row stays. Then the next player is due first."
        vi: "Người đi đầu là nhà hạ đầu. Có người ăn thì lấy cây đánh sau cùng của nhà hạ đầu bù vào chỗ trống (chính nhà ấy bị ăn thì thôi), rồi nhà kế tiếp thành nhà hạ đầu."
      - when: fixed_turns
        en: "No discard is moved after an eat. Count an eaten one as still in its row."
        vi: "Không chuyển bài. Cây bị ăn vẫn tính là một cây nhà ấy đã đánh."
  - name: {en: Hạ, vi: Hạ}
    text:
      - {en: "Take a card. If your row then has three:", vi: "Lấy bài xong, hàng mình có ba cây thì"}
      - {unless: lay_all, en: "lay phỏm (every eaten card),", vi: "hạ phỏm (đủ các cây ăn),"}
      - {when: lay_all, en: "lay every phỏm,", vi: "hạ hết phỏm,"}
      - {when: send_to_own, en: "send, discard.", vi: "gửi, rồi đánh."}
      - {unless: send_to_own, en: "send to others only, discard.", vi: "gửi (chỉ sang nhà khác), rồi đánh."}
      - {en: "No phỏm is móm, and no sending.", vi: "Không có phỏm là móm, không được gửi."}
  - name: {en: End, vi: Hết ván}
    text:
      - {en: "Nine of your ten in phỏm: call “Ù!” Otherwise", vi: "Chín cây vào phỏm thì hô “Ù!”. Không ai ù thì"}
      - {when: tai, en: "play until the nọc is gone (a second laying turn is tái). The fewest points win.", vi: "đánh đến hết nọc (lượt hạ thứ hai là tái); ai ít điểm nhất thắng."}
      - {unless: tai, en: "the fewest points win, once all have laid.", vi: "hạ xong ai ít điểm nhất thắng."}
  - name: {en: Eats, vi: Bị ăn}
    text:
      - en: "The discarder pays {chips.eat[0]} for a first, {chips.eat[1]} for a second, {chips.eat[2]} for a third, and {chips.chot} for a chốt:"
        vi: "Trả người ăn {chips.eat[0]}, {chips.eat[1]}, {chips.eat[2]} chip cho cây thứ nhất, hai, ba; chốt {chips.chot}."
      - {unless: late_chot, en: "a discard to a player whose row has three.", vi: "Chốt là cây đánh cho nhà đã có ba cây trong hàng."}
      - {when: late_chot, en: "a laying turn's discard.", vi: "Chốt là cây đánh ở lượt hạ."}
  - name: {en: Pay, vi: Trả}
    text:
      - en: "Second to fourth pay the winner {chips.places[0]}, {chips.places[1]}, {chips.places[2]}; móm {chips.mom}."
        vi: "Nhì, ba, tư trả nhà nhất {chips.places[0]}, {chips.places[1]}, {chips.places[2]}; móm {chips.mom}."
      - when: den_three
        en: "An ù gets {chips.u} from each; whoever fed it three cards pays for all (đền)."
        vi: "Ù thì mỗi nhà trả {chips.u}; ai cho ăn ba cây phải đền, trả thay cả làng."
      - {unless: den_three, en: "An ù gets {chips.u} from each.", vi: "Ù thì mỗi nhà trả {chips.u}."}
  - name: {en: Say, vi: Hô}
    text: {en: "“Ăn!”, “Hạ”, “Gửi”, “Ù!”, and “Chốt!” as you discard a chốt.", vi: "“Ăn!”, “Hạ”, “Gửi”, “Ù!”; đánh cây chốt thì hô “Chốt!”."}
  - name: {en: Ask, vi: Hỏi}
    text: {en: "Đền chốt? A gà? Tái? The prices? Who shuffles, and starts?", vi: "Có đền chốt, gà, tái không? Mỗi khoản mấy chip? Ai đi đầu?"}

finer:
  - name: {en: Ăn, vi: Ăn}
    text:
      - en: "Each eaten card needs a phỏm of its own. Its cạ stays hidden, and you may switch to another (xoay)."
        vi: "Mỗi cây ăn một phỏm riêng. Cạ vẫn giấu trên tay, và được xoay sang cạ khác."
      - when: false_eat
        en: "With no phỏm for it at the laying, it is ăn láo: give back what eating won, and pay each player {chips.u}."
        vi: "Đến lượt hạ không có phỏm là ăn láo: trả lại chip đã ăn, đền mỗi nhà {chips.u}."
  - name: {en: Nọc, vi: Nọc}
    text:
      - unless: fixed_turns
        en: "Its size tells the same as the rows: a turn that leaves fewer cards than there are players is a laying turn."
        vi: "Đếm nọc cũng ra như đếm hàng: lấy bài xong mà nọc còn ít cây hơn số người thì là lượt hạ."
      - when: fixed_turns
        en: "Everybody has four turns, so each eat leaves one card of it undrawn."
        vi: "Mỗi nhà đúng bốn lượt, nên mỗi lần ăn là nọc thừa một cây."
  - name: {en: Tái, vi: Tái}
    text:
      - {when: tai, en: "An eat on a laying turn gives a player who has laid one more such turn.", vi: "Mỗi lần ăn ở lượt hạ, một nhà đã hạ được thêm một lượt."}
      - {unless: tai, en: "Not played here: everybody lays once.", vi: "Bàn này không chơi: mỗi nhà hạ một lượt."}
  - name: {en: Ù, vi: Ù}
    text:
      - en: "On a laying turn, sent cards count too. All ten in your own phỏm is ù tròn: {chips.u_tron} each."
        vi: "Ở lượt hạ thì tính cả cây gửi được. Cả mười cây vào phỏm của mình là ù tròn: mỗi nhà {chips.u_tron}."
      - {when: u_khan, en: "Dealt no cạ is ù khan: {chips.u_khan} each.", vi: "Lên bài không có cạ là ù khan: mỗi nhà {chips.u_khan}."}
  - name: {en: Đền, vi: Đền}
    text:
      - {when: den_three, en: "Feed three cards to an ù, and you pay for everybody.", vi: "Cho ăn ba cây để người ta ù thì trả thay cả làng."}
      - {unless: den_three, en: "None for feeding three cards.", vi: "Cho ăn ba cây không phải đền."}
      - {when: den_feeder, en: "If your chốt is eaten for ù, you pay for all.", vi: "Đánh chốt mà người ta ăn rồi ù luôn thì đền."}
      - when: den_chot
        en: "If nobody else does, the last to eat a chốt pays all of another's ù."
        vi: "Chưa ai đền thì nhà ăn chốt sau cùng đền khi nhà khác ù."
  - name: {en: Ties, vi: Bằng điểm}
    text:
      - {when: tai, en: "Whoever had no tái is ahead; then whoever laid first.", vi: "Nhà không tái hơn nhà tái; rồi đến nhà hạ trước."}
      - {unless: tai, en: "Whoever laid first ranks higher.", vi: "Nhà hạ trước xếp trên."}
      - {en: "Móm players come last, in that order too.", vi: "Các nhà móm xếp cuối, cũng theo thứ tự ấy."}
  - name: {en: Chốt, vi: Chốt}
    text:
      when: chips.chot_step
      en: "Each one that is eaten costs {chips.chot_step} more than the one before."
      vi: "Cây chốt bị ăn sau đắt hơn cây trước {chips.chot_step} chip."
  - name: {en: Gà, vi: Gà}
    text:
      when: chips.ga
      en: "Each eaten card also costs {chips.ga} to the gà, which the next ù takes."
      vi: "Mỗi lần bị ăn còn góp gà {chips.ga}; ai ù thì lấy gà."
