phom: 1
lesson: house-turns
title: {vi: "Lệ bàn: lượt, chốt, hạ và gửi", en: "House rules: the last turns"}
terms: [le-ban, chuyen-bai, chot, gui, ha]
learnt:
  vi: "Cuối ván mỗi bàn một kiểu. Hỏi trước: có chuyển bài không, cây nào là chốt, được gửi phỏm mình không, phải hạ hết không."
  en: "Ask how the hand ends: does an eat change who lays first, which discards are chốt, may you send to your own phỏm, and must every phỏm be laid?"
steps:
  - id: lay-moves-on
    say:
      vi: "Cuối ván cũng mỗi bàn một kiểu. Hãy hỏi: “Có người ăn thì có chuyển bài, đổi người hạ đầu không?” Bàn này bảo có, như luật đã học. Lan đi đầu và bị Hoa ăn ngay."
      en: "Tables also differ in how a hand ends. Ask: “Does an eat change who lays first?” This table says yes, as you have learned. Lan opens, and Hoa eats that card."
    ask: first-lay
    players: 4
    turns: eat draw draw draw draw
    expect: Hoa

  - id: four-turns-each
    say:
      vi: "Vẫn ván ấy, nhưng bàn bên bảo: “Không chuyển gì hết. Mỗi nhà đúng bốn lượt, cứ lượt thứ tư là hạ.”"
      en: "The same hand, but the next table says: “Nothing moves. Everybody has four turns, and lays on the fourth.”"
    ask: first-lay
    rules: {fixed_turns: true}
    players: 4
    turns: eat draw draw draw draw
    expect: Lan
    then:
      vi: "Bàn này không có tái: Tú đánh cây thứ tư là hết ván, nọc thừa thì bỏ. Chốt cũng đếm theo lượt: cây thứ ba của Tú và cây thứ tư của mọi nhà."
      en: "There is no tái here: Tú's fourth discard ends the hand, even with cards in the nọc. The chốt goes by turns too: Tú's third discard, and everybody's fourth."

  - id: chot-already
    say:
      vi: "Hỏi tiếp: “Cây đánh cho nhà sắp hạ đầu đã tính là chốt chưa?” Bàn này chơi như luật đã học. Chưa ai ăn, và Tú sắp đánh cây thứ ba cho Lan."
      en: "Ask next: “Is the discard just before the first laying turn a chốt already?” This table goes by the rules you know. Nobody has eaten, and Tú is about to discard for the third time."
    ask: chot
    players: 4
    turns: draw draw draw draw draw draw draw draw draw draw draw
    expect: "yes"

  - id: chot-not-yet
    say:
      vi: "Vẫn cây ấy của Tú, nhưng bàn bên bảo: “Ở đây cây đánh ở lượt hạ mới là chốt.”"
      en: "The same discard, but the next table says: “Here only a laying turn's discard is a chốt.”"
    ask: chot
    rules: {late_chot: true}
    players: 4
    turns: draw draw draw draw draw draw draw draw draw draw draw
    expect: "no"
    then:
      vi: "Lan có ăn thì Tú chỉ mất 1 chip chứ không phải 4. Bàn có đền chốt cũng không tính cây này là chốt."
      en: "If Lan eats it, Tú pays 1 chip and not 4. Nor does it count for đền chốt, if the table plays that."

  - id: send-to-own
    say:
      vi: "Câu thứ ba: “Phỏm mình đã hạ có được gửi thêm vào không?” Bàn này bảo được. Bạn đã hạ 5♥ 6♥ 7♥, giờ được tái và bốc lên 8♥."
      en: "The third question: “May you send a card to a phỏm that you laid yourself?” This table says yes. You have laid 5♥ 6♥ 7♥, and on your tái you draw 8♥."
    ask: send
    hand: Qc 2s 8h 10d 4s Ad 9c
    laid: [5h 6h 7h]
    table: [Qh Qd Qs]
    expect: 8h Qc

  - id: only-to-others
    say:
      vi: "Vẫn bài ấy, nhưng bàn bên bảo: “Gửi là gửi sang nhà khác thôi.”"
      en: "The same cards, but the next table says: “You send only to other players.”"
    ask: send
    rules: {send_to_own: false}
    hand: Qc 2s 8h 10d 4s Ad 9c
    laid: [5h 6h 7h]
    table: [Qh Qd Qs]
    expect: Qc
    then:
      vi: "8♥ vẫn là rác. Phỏm bạn đã hạ thì nhà khác gửi vào được, còn chính bạn thì không."
      en: "8♥ stays rác. Others may send to a phỏm that you have laid, but you may not."

  - id: kept-back
    say:
      vi: "Câu thứ tư: “Đến lượt hạ, có được giữ lại một phỏm trên tay không?” Bàn này bảo được. Lan hạ ba cây J, còn A♣ 2♣ 3♣ thì giữ lại. Giờ bạn vừa hạ xong phỏm của mình."
      en: "The fourth: “On your laying turn, may you keep a phỏm back in your hand?” Here you may. Lan lays three jacks and keeps A♣ 2♣ 3♣ back. Now you have laid your own phỏm."
    ask: send
    hand: 4c 9h Kd 5c 2h Jc 7s
    laid: [8h 8d 8s]
    table: [Jh Jd Js]
    expect: Jc
    then:
      vi: "Phỏm giữ trên tay vẫn tính điểm như rác. Lan chịu 6 điểm ấy để không ai gửi vào được."
      en: "A phỏm kept in the hand counts like any rác. Lan takes those 6 points so that nobody can send to it."

  - id: all-laid
    say:
      vi: "Vẫn ván ấy, nhưng bàn bên bảo: “Có phỏm là phải hạ hết.” Thế là Lan hạ nốt A♣ 2♣ 3♣."
      en: "The same hand, but the next table says: “Every phỏm must be laid.” So Lan lays A♣ 2♣ 3♣ too."
    ask: send
    rules: {lay_all: true}
    hand: 4c 9h Kd 5c 2h Jc 7s
    laid: [8h 8d 8s]
    table: [Jh Jd Js, Ac 2c 3c]
    expect: 4c 5c Jc
    then:
      vi: "Lệ này chỉ cấm đánh xong mà trên tay vẫn còn phỏm, nên Lan cũng có thể xé phỏm ấy ra mà đánh. Còn gửi hay không vẫn tùy bạn."
      en: "The rule is only that no phỏm stays in the hand after the discard, so Lan could also have discarded out of it. Sending is still up to you."
