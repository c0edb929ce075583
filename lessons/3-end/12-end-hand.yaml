phom: 1
lesson: end-hand
title: {vi: "Đánh một ván đến cùng", en: "A hand to the very end"}
terms: [chot, ha, gui, tai, mom, xep-hang]
learnt:
  vi: "Cuối ván để mắt đến nọc: bàn bốn người, lấy bài xong còn 4 là chốt, còn 3 là hạ. Gửi hết rồi mới chọn cây đánh."
  en: "Watch the nọc once you have taken a card: with four players, chốt begins at 4 and laying at 3. Choose your discard after the sends."
steps:
  - id: recap-tai
    say:
      vi: "Ôn lại bốn câu rồi vào bàn. Ván này Hoa ăn ngay cây đầu tiên, còn Tú vừa ăn một cây chốt."
      en: "Four questions to warm up, and then a hand. Here Hoa ate the very first discard, and Tú has just eaten a chốt."
    ask: tai
    players: 4
    turns: eat draw draw draw draw draw draw draw draw draw draw draw draw draw eat
    expect: Hoa

  - id: recap-finish
    say:
      vi: "Bạn đã ăn J♦, và hai nhà đã hạ trước bạn."
      en: "You have eaten J♦, and two players have laid before you."
    ask: finish
    hand: Js 5s 9d Jd 2h 4s Kc Jc 3d 7h
    eaten: Jd
    table: [6s 7s 8s, Kh Kd Ks]
    expect: 12
    then:
      vi: "Gửi hết rồi mới chọn cây đánh. K♣ to nhất nhưng gửi được, nên cây phải đánh là 9♦."
      en: "Choose the discard after the sends. K♣ has a place on the table, which saves the discard for 9♦."

  - id: recap-u
    say:
      vi: "Lại đến lượt hạ, lần này bài có hai phỏm."
      en: "Another laying turn, this time with two phỏm."
    ask: u
    hand: 3h 10c 7d Qc 4h 7s Ad 5h 7c 2s
    table: [Ah As Ac, 10h 10d 10s, 4c 5c 6c]
    expect: "no"
    then:
      vi: "Gửi được hai cây mà vẫn thiếu một nhịp. Đánh Q♣ đi còn 2 điểm, nhưng 2 điểm chưa phải là ù."
      en: "Two sends leave you one short. Throwing Q♣ gets you down to 2 points, but 2 points is not ù."

  - id: recap-chips
    say:
      vi: "Hoa hạ đầu và được tái. Tính chip cho Hoa, cả thứ hạng lẫn cây ăn."
      en: "Hoa laid first and had tái. Count her chips, for her place and for the eats."
    ask: pay
    first_lay: Hoa
    seats: [{mom: true}, {hand: 6c 3h, tai: true}, {hand: 10s 7d 4c}, {hand: 5d 3s Ah}]
    eats: [Hoa, Tú chốt]
    who: Hoa
    expect: 0
    then:
      vi: "Hoa bằng điểm Tú nhưng đã tái nên về nhì, vừa vặn mất lại 1 chip ăn được của Lan."
      en: "Level with Tú but having had tái, Hoa comes second, and that costs exactly the 1 chip won from Lan."

  - id: hand
    play:
      learner: 1
      hands:
        - Js 4s 5s 8s 8c 7c 3h 2c 4d 10h
        - 9s 10s 3d 3c 8h Ah 6d Kc Qh
        - 4h 5h 2s 2d 7s 9c 10d Jc Kd
        - 9h 9d 5c 6c 2h Ad Ks Qc 7d
      stock: 6h Ac Jd 3s As 6s 10c Qd 4c Jh 5d Kh 8d Qs 7h
      moves:
        - discard Js
        - move: eat
          say:
            vi: "Giờ vào ván. Lan đi đầu, đánh J♠ vào đúng cạ 9♠ 10♠ của bạn. Ăn đi: được 1 chip và hết lo móm."
            en: "Now the hand. Lan opens with J♠, which completes your 9♠ 10♠. Eat it: that is 1 chip, and no more fear of móm."
        - move: discard Kc
          say:
            vi: "Có một lần ăn nên người hạ đầu không còn là Lan mà là bạn. Giờ đánh K♣, cây rác to nhất mà chẳng có cạ nào."
            en: "Your eat passes the first lay from Lan to you. Now throw K♣, your highest rác, which is in no cạ."
        - draw
        - discard Kd
        - draw
        - discard Ks
        - draw
        - discard Jd
        - move: draw
          say:
            vi: "Bạn không có cạ nào ăn được J♦. Bốc thôi, và nhớ để mắt đến nọc: còn 4 là chốt, còn 3 là hạ."
            en: "You have no cạ that can eat J♦. Draw, and keep an eye on the nọc: chốt at 4, laying at 3."
        - move: discard Qh
          say:
            vi: "3♠ về, thế là có phỏm thứ hai. Đánh Q♥: cây to nên tống đi sớm, lúc chưa phải chốt."
            en: "3♠ makes a second phỏm. Throw Q♥: high cards should go early, before they are chốt."
        - draw
        - discard 10d
        - draw
        - discard Qc
        - draw
        - discard 10h
        - move: draw
          say:
            vi: "8♥ với 10♥ mới là cạ, chưa thành phỏm. Bốc tiếp."
            en: "8♥ and 10♥ would be only a cạ, not a phỏm. Draw again."
        - move: discard Qd
          say:
            vi: "Nọc còn 7, chưa phải chốt. Q♦ vừa to vừa không sợ bị ăn, vì Q♥, Q♣ và J♦ đều đã ra. Đánh đi."
            en: "The nọc holds 7, so this is no chốt. Q♦ is high, and safe with Q♥, Q♣ and J♦ all out. Throw it."
        - draw
        - discard Jc
        - draw
        - discard Jh
        - draw
        - move: discard 10c
          say:
            vi: "Lan bốc xong, nọc còn 4: 10♣ là cây chốt đầu tiên của ván."
            en: "Lan's draw left 4 in the nọc, so 10♣ is the first chốt of the hand."
        - move: draw
          say:
            vi: "Ăn được chốt là có 4 chip, tiếc là bạn không có cạ. Bốc đi: nọc sẽ còn 3, và bạn hạ đầu."
            en: "That chốt is worth 4 chips, but you have no cạ for it. Draw: that leaves 3, and you are the first to lay."
        - move: lay 9s 10s Js
          say:
            vi: "Hạ 9♠ 10♠ J♠ để trình cây đã ăn, rồi hạ nốt ba cây 3."
            en: "Lay 9♠ 10♠ J♠ to account for the eaten card, and then the three 3s."
        - lay 3s 3d 3c
        - move: discard Kh
          say:
            vi: "Chưa có chỗ nào để gửi. Cây bạn đánh là chốt, nhưng K♥ thì yên tâm: ba cây K kia và Q♥ đều đã ra."
            en: "There is nowhere to send yet. Your discard is a chốt, but K♥ is safe: the other three kings and Q♥ are out."
        - draw
        - move: lay 4h 5h 6h
          say:
            vi: "Hoa hạ dây cơ. 8♥ của bạn chỉ còn cách dây ấy một cây."
            en: "Hoa lays a heart run. Your 8♥ is just one card away from it."
        - discard 9c
        - move: eat
          say:
            vi: "Minh ăn chốt, Hoa mất 4 chip. Ăn ở lượt hạ làm nọc dư một cây, nên nhà hạ đầu là bạn sẽ được tái."
            en: "Minh eats the chốt, and Hoa pays 4 chips. An eat on a laying turn leaves a card over, so you, the first to lay, will have tái."
        - lay 9c 9d 9h
        - discard 7d
        - draw
        - move: discard Qs
          say:
            vi: "Lan không hạ được phỏm nào. Q♠ khớp với dây bích của bạn, nhưng Lan móm nên không được gửi."
            en: "Lan has no phỏm to lay. Q♠ fits your spade run, but Lan is móm and may not send it."
        - move: draw
          say:
            vi: "Đến lượt tái. Phỏm đã hạ không dùng để ăn Q♠ được, mà trên tay bạn không có cạ cho nó. Bốc cây cuối cùng đi."
            en: "This is your tái. A laid phỏm cannot eat Q♠, and your hand has no cạ for it. Draw the last card."
        - move: send 7h to 6h
          say:
            vi: "7♥, đúng cây bắc cầu! Gửi nó vào dây cơ của Hoa."
            en: "7♥, the very bridge you needed! Send it to Hoa's heart run."
        - move: send 8h to 7h
          say:
            vi: "Dây đã dài đến 7♥. Gửi nối 8♥ theo."
            en: "The run now reaches 7♥. Send 8♥ after it."
        - move: discard 6d
          say:
            vi: "Nọc đã hết nên cây này không ai được ăn. Cứ đánh cây to hơn là 6♦, giữ lại đúng 1 điểm."
            en: "The nọc is empty, so nobody may eat this discard. Throw the higher card, 6♦, and keep a single point."
