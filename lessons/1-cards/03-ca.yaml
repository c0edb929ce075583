phom: 1
lesson: ca
title: {vi: "Cạ và cây chờ", en: "Cạ, and what completes them"}
terms: [ca, lot-khe, ca-chet]
learnt:
  vi: "Cạ là hai cây chỉ thiếu một cây nữa là thành phỏm. Cầm cạ nào, phải biết nó chờ cây gì và cây ấy đã ra chưa."
  en: "A cạ is two cards that one more would make a phỏm. Know what each of yours waits for, and whether that card is already gone."
steps:
  - id: idea
    teaches: [lot-khe]
    say:
      vi: "Hai cây chỉ thiếu một cây nữa là thành phỏm thì gọi là cạ. Cùng số như K♥ K♣ là cạ ngang. Cùng chất là cạ dọc: hoặc liền nhau như 8♠ 9♠, hoặc hở đúng một số ở giữa như 3♦ 5♦, gọi là cạ lọt khe. Cầm cạ nào, bạn phải biết ngay nó chờ cây gì."
      en: "Two cards that are one short of a phỏm are a cạ. A pair, like K♥ K♣, is a cạ ngang. A cạ dọc is of one suit: either neighbours, like 8♠ 9♠, or with just one rank missing between them, like 3♦ 5♦, called lọt khe. Whatever cạ you hold, you should know what it waits for."
    show: {hand: Kh Kc 8s 9s 3d 5d}

  - id: pair
    say:
      vi: "Bộ bài có bốn cây 7, bạn đã cầm hai."
      en: "The deck has four sevens, and you hold two of them."
    ask: completes
    hand: 7h 7s
    expect: 7d 7c
    then:
      vi: "Hai cây ấy gọi là cây chờ. Chỉ cần một trong hai cây về là có phỏm."
      en: "Those are the cards you are waiting for. Either one is enough."

  - id: neighbours
    ask: completes
    hand: 5c 6c
    expect: 4c 7c
    then:
      vi: "Cạ này nối được cả hai đầu, nên cũng có hai cây chờ như một đôi."
      en: "This cạ is open at both ends, so it has two chances, just as a pair does."

  - id: gap
    ask: completes
    hand: Jd 9d
    expect: 10d
    then:
      vi: "Lọt khe chỉ có một cây chờ, bằng nửa cạ hai đầu. Hở rộng hơn, như 9♦ với Q♦, thì không còn là cạ."
      en: "A lọt khe has one chance where open neighbours have two. With a wider gap, as in 9♦ and Q♦, there is no cạ at all."

  - id: edge
    say:
      vi: "Lại hai cây liền nhau, lần này là hai cây to."
      en: "Neighbours again, and big ones this time."
    ask: completes
    hand: Qh Kh
    expect: Jh
    then:
      vi: "Trên K không còn cây nào, nên Q-K chẳng hơn gì lọt khe. Ở đầu kia, A-2 cũng chỉ chờ mỗi cây 3."
      en: "Nothing comes above the king, so Q-K is no better than a lọt khe. At the other end, A-2 can only wait for the 3."

  - id: find
    say:
      vi: "Giờ tìm trong cả bài. Dò các đôi trước, rồi dò từng chất."
      en: "Now a whole hand. Look for pairs first, then take each suit in turn."
    ask: find-ca
    hand: 10s 3h Kd 6c 5h 10d 2s 7c Qh
    expect: [10s 10d, 3h 5h, 6c 7c]
    then:
      vi: "Lọt khe là cạ dễ sót nhất. Còn 10♦ với K♦ hở những hai số nên không tính."
      en: "The lọt khe is the one that people overlook. 10♦ and K♦ have two ranks between them, which is too many."

  - id: shared
    say:
      vi: "Một cây có thể góp mặt trong nhiều cạ cùng lúc. Ba cây này chờ tất cả những cây nào?"
      en: "One card can belong to several cạ at once. Find everything that these three are waiting for."
    ask: completes
    hand: 8s 8h 7s
    expect: 8d 8c 6s 9s
    then:
      vi: "Cầm có ba cây mà chờ được bốn, ngang với hai cạ rời. Có điều 8♠ rốt cuộc chỉ vào được một phỏm."
      en: "Four chances from three cards, where two separate cạ would take four cards. In the end, though, 8♠ can join only one phỏm."

  - id: dead
    teaches: [ca-chet]
    say:
      vi: "Trong ván, các cây bỏ đi nằm ngửa trên bàn. Cây đã bỏ từ những lượt trước thì không về tay bạn được nữa."
      en: "During a hand, cards that players throw away lie face up. Those from earlier turns can no longer reach you."
    ask: completes
    hand: 4h Js 6h 9c 2d Jc Kd 7s Ac
    cards: 4h 6h
    seen: Kh 5d 5h Qs 3h
    expect: none
    then:
      vi: "Cạ hết cây chờ gọi là cạ chết. Trông vẫn đẹp, nhưng chờ đến hết ván cũng không có cây nào lấp được khe ấy."
      en: "A cạ with nothing left to wait for is a cạ chết, a dead cạ. It looks as good as ever, but that gap will never be filled."

  - id: drill
    generate: {ask: completes, count: 2, level: medium}

  - id: false-friends
    say:
      vi: "Bài cuối. Hai cây phải có cây để chờ thì mới là cạ."
      en: "One more hand. Two cards are a cạ only if a third could make them a phỏm."
    ask: find-ca
    hand: Kc Ac 9h 8d 3c Qd 5s Jh 6h
    expect: [Ac 3c, 9h Jh]
    then:
      vi: "K♣ A♣ không phải cạ, vì Q-K-A hay K-A-2 đều không thành phỏm; Q với át cũng vậy. Át chỉ đi với át, hoặc với 2, 3 cùng chất."
      en: "K♣ A♣ is no cạ, as neither Q-K-A nor K-A-2 is a phỏm; nor is Q-A. An ace goes only with another ace, or the 2 or 3 of its suit."
