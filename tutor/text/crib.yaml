# The whole game on one screen. “when”, “unless” and the blanks are as clauses.py describes them.
rows:
  - name: {en: Goal, vi: Mục tiêu}
    text:
      en: "Put your cards into phỏm. The rest are rác; the fewest points win. A is 1, J 11, Q 12, K 13."
      vi: "Xếp bài thành phỏm. Cây còn lại là rác, ai ít điểm nhất thì thắng. Át 1, J 11, Q 12, K 13."
  - name: {en: Phỏm, vi: Phỏm}
    text:
      en: "3 or 4 of a rank (7♥ 7♠ 7♣), or 3 or more of a suit in a row (4♦ 5♦ 6♦). Ace is low. A cạ is two cards that lack one."
      vi: "3 hay 4 cây cùng số (7♥ 7♠ 7♣), hoặc từ 3 cây cùng chất liền nhau (4♦ 5♦ 6♦). Át không nối với K. Cạ là hai cây còn chờ một."
  - name: {en: Deal, vi: Chia}
    text:
      en: "9 cards each; the opener has 10 and only discards. Nọc: 7, 11 or 15."
      vi: "Mỗi nhà 9 cây; người đi đầu 10 cây, chỉ đánh. Nọc 7, 11 hay 15 cây."
  - name: {en: Turn, vi: Lượt}
    text:
      en: "Draw (bốc), or eat (ăn) the last discard. Then discard (đánh)."
      vi: "Bốc ở nọc hoặc ăn cây cửa trên vừa đánh, rồi đánh một cây."
  - name: {en: Ăn, vi: Ăn}
    text:
      - en: "Only into a phỏm, one eaten card to each. The cards that it needs are bound; you may switch to another cạ (xoay)."
        vi: "Ăn là phải thành phỏm, mỗi phỏm một cây ăn. Cây phải giữ cho nó thì bị trói; được xoay cạ khác."
      - when: false_eat
        en: "With no phỏm for it at the laying, it is ăn láo: give back what eating won, and pay each player {chips.u}."
        vi: "Đến lượt hạ không có phỏm là ăn láo: trả lại chip đã ăn, đền mỗi nhà {chips.u}."
  - name: {en: Chốt, vi: Chốt}
    text:
      - unless: fixed_turns, late_chot
        en: "A discard when the nọc has no more cards than there are players."
        vi: "Cây đánh ra khi số cây trong nọc không quá số người chơi."
      - when: fixed_turns
        unless: late_chot
        en: "The last player's third discard, and everybody's fourth."
        vi: "Cây thứ ba của nhà đi cuối, và cây thứ tư của mọi nhà."
      - {when: late_chot, en: "A discard made on a laying turn.", vi: "Cây đánh ra ở lượt hạ."}
  - name: {en: Hạ, vi: Hạ}
    text:
      - {unless: fixed_turns, en: "Once the nọc has fewer cards than players:", vi: "Khi nọc còn ít cây hơn số người:"}
      - {when: fixed_turns, en: "On your fourth turn, whoever has eaten:", vi: "Cứ đến lượt thứ tư, dù ai đã ăn:"}
      - {unless: lay_all, en: "take, lay phỏm,", vi: "lấy bài, hạ phỏm,"}
      - {when: lay_all, en: "take, lay every phỏm,", vi: "lấy bài, hạ hết phỏm,"}
      - {when: send_to_own, en: "send (gửi) to any phỏm, discard.", vi: "gửi, rồi đánh."}
      - {unless: send_to_own, en: "send (gửi) to others only, discard.", vi: "gửi (chỉ sang nhà khác), rồi đánh."}
      - {when: tai, en: "An eat now adds a turn (tái).", vi: "Lúc này mỗi lần ăn là thêm một lượt tái."}
      - {unless: tai, en: "Everybody lays once: no tái.", vi: "Mỗi nhà hạ một lượt, không tái."}
      - {en: "With no phỏm you are móm: last, and you cannot send.", vi: "Không có phỏm là móm: xếp cuối và không được gửi."}
  - name: {en: Ù, vi: Ù}
    text:
      - en: "After taking a card, all but one in phỏm: you win at once. All ten: ù tròn."
        vi: "Lấy bài xong chỉ thừa một cây là thắng luôn. Không thừa là ù tròn."
      - {when: u_khan, en: "Dealt no cạ: ù khan.", vi: "Bài chia không cạ là ù khan."}
      - {en: "Feed three cards to an ù: đền.", vi: "Cho ăn ba cây để người ta ù thì đền."}
      - {when: den_feeder, en: "So is a chốt that is eaten for ù.", vi: "Đánh chốt mà người ta ăn rồi ù luôn cũng đền."}
      - when: den_chot
        en: "Otherwise the last to eat a chốt pays đền for another's ù."
        vi: "Còn không thì ai ăn chốt sau cùng phải đền khi nhà khác ù."
  - name: {en: Ties, vi: Bằng điểm}
    text:
      - {when: tai, en: "No tái beats tái; then whoever laid first.", vi: "Nhà không tái hơn nhà tái; rồi đến nhà hạ trước."}
      - {unless: tai, en: "Whoever laid first ranks higher.", vi: "Nhà hạ trước xếp trên."}
  - name: {en: Chips, vi: Chip}
    text:
      - en: "Eaten cards {chips.eat[0]}, {chips.eat[1]}, {chips.eat[2]}, a chốt {chips.chot}."
        vi: "Bị ăn {chips.eat[0]}, {chips.eat[1]}, {chips.eat[2]}, chốt {chips.chot}."
      - {when: chips.chot_step, en: "Each further chốt {chips.chot_step} more.", vi: "Mỗi chốt sau thêm {chips.chot_step}."}
      - en: "Second, third, last pay {chips.places[0]}, {chips.places[1]}, {chips.places[2]}; móm {chips.mom}. Ù {chips.u} from each,"
        vi: "Nhì, ba, bét trả {chips.places[0]}, {chips.places[1]}, {chips.places[2]}; móm {chips.mom}. Ù mỗi nhà {chips.u},"
      - {when: u_khan, en: "ù khan {chips.u_khan},", vi: "ù khan {chips.u_khan},"}
      - {en: "ù tròn {chips.u_tron}; đền pays for all.", vi: "ù tròn {chips.u_tron}; đền thì trả thay cả làng."}
      - when: chips.ga
        en: "Each eaten card also costs {chips.ga} to the gà, which the next ù takes."
        vi: "Mỗi lần bị ăn còn góp gà {chips.ga}; ai ù thì lấy gà."
