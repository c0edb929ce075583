phom: 1
lesson: phom
title: {vi: "Phỏm ngang và phỏm dọc", en: "Phỏm ngang and phỏm dọc"}
terms: [phom, phom-ngang, phom-doc]
learnt:
  vi: "Phỏm phải từ ba cây trở lên: cùng số, hoặc cùng chất và liền nhau. Át không bao giờ nối với K."
  en: "A phỏm is three or more cards of one rank, or of one suit in sequence. The ace never joins the king."
steps:
  - id: two-sorts
    teaches: [phom-ngang, phom-doc]
    say:
      vi: "Phỏm có hai kiểu, kiểu nào cũng phải từ ba cây trở lên. Phỏm ngang là ba hoặc bốn cây cùng số, như Q♥ Q♠ Q♣. Phỏm dọc là các cây cùng chất nối liền nhau, như 4♦ 5♦ 6♦; ở bàn bạn còn nghe gọi là dây hay sảnh."
      en: "There are two sorts of phỏm, and each needs at least three cards. A phỏm ngang is three or four cards of one rank, like Q♥ Q♠ Q♣. A phỏm dọc is a run in one suit, like 4♦ 5♦ 6♦. Ngang means “across”, and dọc “along”."
    show: {hand: Qh Qs Qc 4d 5d 6d}

  - id: three-alike
    say:
      vi: "Ba cây cùng là số 8."
      en: "Three cards, and each is an eight."
    ask: is-phom
    hand: 8h 8s 8c
    expect: ngang
    then:
      vi: "Phỏm ngang không kén chất, đỏ đen lẫn lộn cũng được. Thêm 8♦ là thành phỏm bốn cây, dài hết cỡ."
      en: "Any mix of suits will do for a phỏm ngang. Add 8♦ and it has four cards, as long as it can get."

  - id: shuffled
    say:
      vi: "Bài chia ra có bao giờ theo thứ tự đâu. Bạn xếp nhẩm từ nhỏ đến lớn rồi hãy trả lời."
      en: "Cards never arrive in order. Sort these in your head, low to high, before you answer."
    ask: is-phom
    hand: Jd 8d Qd 10d 9d
    expect: doc
    then:
      vi: "J nối ngay sau 10. Phỏm dọc dài bốn, năm cây hay hơn nữa đều được."
      en: "The J follows straight on from the 10. A phỏm dọc may be four cards long, or five, or more."

  - id: black-cards
    ask: is-phom
    hand: 5s 6c 7s
    expect: "no"
    then:
      vi: "Liền số, lại cùng màu đen, nhưng 6♣ là tép. Ở giữa phải đúng là 6♠ mới được."
      en: "In a row, and all black, but 6♣ is a club. Only 6♠ will do in the middle."

  - id: one-suit
    say:
      vi: "Lần này thì cả bốn cây đều là tép."
      en: "This time all four really are clubs."
    ask: is-phom
    hand: 7c 4c 8c 5c
    expect: "no"
    then:
      vi: "Hụt một cây là đứt dây: hai đoạn, đoạn nào cũng mới có hai cây. Có 6♣ thì cả năm cây thành một phỏm."
      en: "One gap breaks a run, and here it leaves two pieces of two cards. With 6♣, all five would be one phỏm."

  - id: ace-low
    say:
      vi: "Át tính 1 điểm, và trong dây nó cũng chỉ đứng ở chỗ của số 1."
      en: "The ace counts 1 point, and in a run its only place is that of a 1."
    ask: is-phom
    hand: 3h Ah 2h
    expect: doc
    then:
      vi: "A-2-3 là dây thấp nhất, J-Q-K là dây cao nhất. Đến K là hết đường."
      en: "A-2-3 is the lowest run and J-Q-K the highest. No run goes past the king."

  - id: search-ranks
    say:
      vi: "Giờ đến cả chín cây chưa xếp. Hãy dò hai lượt: một lượt theo số, một lượt theo từng chất."
      en: "Now a whole hand of nine, unsorted. Go through it twice: once by rank, and once suit by suit."
    ask: find-phom
    hand: 4d Js 9h 4s Kc 10h 2s 4c Qd
    expect: 4d 4s 4c
    then:
      vi: "9♥ 10♥ J♠ Q♦ K♣ liền tù tì năm cây, chơi tiến lên thì đẹp, nhưng đánh phỏm mà lẫn chất là vứt."
      en: "9♥ 10♥ J♠ Q♦ K♣ are five in a row, but in this game a run of mixed suits is worth nothing."

  - id: search-suits
    ask: find-phom
    hand: 9s Kh 6d 7s 3c Kd 6h 8s 3h
    expect: 7s 8s 9s
    then:
      vi: "Các đôi đập ngay vào mắt, còn dây thì hay nằm rải rác. Nhớ dò cả theo chất."
      en: "Pairs catch the eye while a run hides, scattered through the hand. Never skip the pass by suit."

  - id: drill
    generate: {ask: find-phom, count: 2, level: medium}

  - id: round-the-corner
    say:
      vi: "Một người quen chơi tiến lên cầm bài này và khen đẹp. Bạn soi lại cho kỹ."
      en: "A friend who is used to other card games likes the look of this hand. Look closely."
    ask: find-phom
    hand: Qs Ks As 2s 7d 7h 9c 10c 5d
    expect: none
    then:
      vi: "Q♠ K♠ A♠ không phải phỏm, K♠ A♠ 2♠ cũng không: át không bao giờ nối với K. Bốn cây bích này phải chờ J♠ hoặc 3♠."
      en: "Neither Q♠ K♠ A♠ nor K♠ A♠ 2♠ is a phỏm: the ace never joins the king. These spades need J♠ or 3♠."
