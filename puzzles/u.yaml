phom: 1
puzzles:
  - id: spare-king-is-still-u
    themes: [u]
    ask: u
    hand: 7d 2s Jh Kc 3s 8d Jc 4s 9d Js
    expect: u
    then:
      vi: "Cây thừa to mấy cũng không sao, vì nó chính là cây bạn đánh đi."
      en: "The size of the spare card does not matter, because it is the one that you discard."

  - id: three-points-is-not-u
    themes: [u, rac]
    ask: u
    hand: 9c Ah Qd 10c Qs 2d Jc Qh 8c 7c
    expect: "no"
    then:
      vi: "Chỉ còn ba điểm, nhưng là hai cây, nên vẫn chưa ù."
      en: "Only three points are left, but they are two cards, so it is not ù yet."

  - id: two-long-runs-tron
    themes: [u]
    ask: u
    hand: 5h 9s 3h Qs 7h 10s 4h Ks 6h Js
    expect: u_tron
    then:
      vi: "Ù không cần đủ ba phỏm: hai dây năm cây là tròn cả mười."
      en: "Ù does not need three phỏm: two runs of five take in all ten cards."

  - id: seven-run-lends-its-middle
    themes: [u, rac]
    ask: u
    hand: 8c 6h 3c Kd 5c 9c 6d 4c 7c 6c
    expect: u
    then:
      vi: "Dây bảy cây nhường 6♣ cho đôi 6 mà hai đầu vẫn là hai phỏm."
      en: "The run of seven can give 6♣ to the sixes, and each of its ends is still a phỏm."

  - id: eaten-neighbours-spoil-u
    themes: [u, an, troi]
    ask: u
    hand: 8h 5s 4h Kd 6h 5c 9h 5h 7h 5d
    eaten: 5h 6h
    expect: "no"
    then:
      vi: "5♥ và 6♥ đều là cây ăn nên không được chung dây, mà tách ra thì 4♥ lại trơ ra."
      en: "5♥ and 6♥ were both eaten and cannot share the run, and parting them strands 4♥."

  - id: khan-with-king-and-ace
    themes: [u, ca]
    ask: u
    hand: Ks 4h 9d As 7h Qc 2d 10h 6c
    dealt: true
    expect: u_khan
    then:
      vi: "K♠ A♠ trông liền nhau nhưng không phải cạ, nên không phá được ù khan."
      en: "K♠ A♠ look like neighbours, but they are no cạ and do not spoil ù khan."

  - id: gap-spoils-khan
    themes: [u, ca]
    ask: u
    hand: 9c 2h Ks 5d Jc 7h 4s Qd Ac
    dealt: true
    expect: "no"
    then:
      vi: "Trước khi báo ù khan hãy dò cả cạ lọt khe, loại cạ dễ sót nhất."
      en: "Before you call ù khan, check for a lọt khe, the easiest cạ to overlook."

  - id: opener-counts-all-ten
    themes: [u, ca]
    ask: u
    hand: 3h 8s Qd 6h As 10c 5d Kh 2c 8d
    dealt: true
    expect: "no"
    then:
      vi: "Người đi đầu bị xét cả mười cây, không được đánh bớt một cây 8 rồi mới báo ù khan."
      en: "The opener is judged on all ten cards, and cannot drop an eight first and then call ù khan."

  - id: two-sends-make-u
    themes: [u, gui]
    ask: u
    hand: 4s Kh 9d 5s Kd 2c 10d 6s Kc 3s
    table: [6d 7d 8d]
    expect: u_gui
    then:
      vi: "Trên tay còn ba cây rác, nhưng 9♦ rồi 10♦ gửi đi là chỉ còn một."
      en: "Three cards are rác in the hand, but sending 9♦ and then 10♦ leaves just one."

  - id: own-phom-first-for-tron
    themes: [u, gui, tai]
    ask: u
    say:
      vi: "Bạn đã hạ hai phỏm và giờ được tái."
      en: "You have laid two phỏm, and this is your tái."
    hand: 7s Js 3s 8s
    laid: [4s 5s 6s, Jh Jd Jc]
    table: [7h 7d 7c]
    expect: u_tron
    then:
      vi: "Để 7♠ nối vào dây nhà thay vì gửi sang phỏm 7 thì cả mười cây đều nằm trong phỏm của bạn."
      en: "Put 7♠ on your own run and not on the sevens, and all ten cards lie in your own phỏm."

  - id: scatter-a-set-for-u
    themes: [u, gui]
    ask: finish
    hand: 7h 2c 8s Kh 7d 3c 7s 8h 4c Ac
    table: [4h 5h 6h, 4s 5s 6s, 8d 9d 10d]
    expect: u
    then:
      vi: "Ba cây 7 chia ra ba dây trên bàn thì kéo theo được cả đôi 8, thế là ù."
      en: "Spread the sevens over the three runs, and both eights can follow, which makes ù."
