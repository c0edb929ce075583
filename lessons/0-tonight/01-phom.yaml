phom: 1
lesson: tonight-phom
title: {vi: "Phỏm và cạ", en: "Phỏm and cạ"}
terms: [ta-la, chat, phom, phom-ngang, phom-doc, ca, lot-khe, rac, diem]
steps:
  - id: the-game
    say:
      vi: "Phỏm, hay tá lả, là trò chơi bài cho 2 đến 4 người, dùng bộ 52 cây. Bạn cầm chín cây, mỗi lượt lấy vào một cây và bỏ ra một cây, cố ghép chúng thành từng bộ gọi là phỏm. Hết ván, các cây lẻ bị tính điểm, và càng ít điểm càng tốt. Bài dưới đây có hai phỏm và ba cây lẻ."
      en: "Phỏm, or tá lả, is a Vietnamese game for 2 to 4 players with the usual 52 cards. You hold nine. Each turn you take one and let one go, trying to build groups called phỏm (say “fom”). At the end, cards left over count against you, and the lowest total wins. This hand has two phỏm and three cards over."
    show: {hand: 4h 5h 6h 9s 9d 9c Ad 2s Kc}

  - id: two-sorts
    say:
      vi: "Bài có bốn chất, không chất nào to hơn chất nào: cơ ♥, rô ♦, bích ♠, tép ♣. Thứ tự từ nhỏ đến lớn là át (A), 2 đến 10, J, Q, K; át luôn nhỏ nhất. Ba hoặc bốn cây cùng số là phỏm ngang. Từ ba cây cùng chất liền nhau trở lên là phỏm dọc, hay dây. Mỗi cây chỉ được nằm trong một phỏm."
      en: "The four suits are equal: cơ ♥, rô ♦, bích ♠ and tép ♣. Ranks go A, 2 to 10, J, Q, K, and the ace is always low. Three or four cards of one rank are a phỏm ngang (“across”). Three or more of one suit in sequence are a phỏm dọc (“along”), or run. A card can be in only one phỏm."
    show: {hand: Jh Js Jc Ad 2d 3d 4d}

  - id: three-sevens
    say:
      vi: "Thử luôn nhé. Đây là ba cây cùng số."
      en: "Try one. These three cards share a rank."
    ask: is-phom
    hand: 7h 7s 7c
    expect: ngang

  - id: all-red
    ask: is-phom
    hand: 8h 9h 10d
    expect: "no"
    then:
      vi: "Cùng màu chưa đủ. Cơ với rô, bích với tép rất dễ nhìn nhầm."
      en: "One colour is not enough. It is easy to take ♥ for ♦, or ♠ for ♣."

  - id: in-a-hand
    say:
      vi: "Bài mới chia thì lộn xộn thế này."
      en: "Cards are not dealt in order."
    ask: find-phom
    hand: 3c Jd 8s Ac 6h Js 2c 10h 5d
    expect: Ac 2c 3c
    then:
      vi: "Át đứng trước 2. Cầm bài lên, bạn cứ xếp những cây đi với nhau vào cạnh nhau cho dễ nhìn."
      en: "The ace goes below the 2. When you pick up a hand, move the cards that belong together side by side."

  - id: ca
    say:
      vi: "Hai cây chỉ thiếu một cây nữa là thành phỏm thì gọi là cạ. Có ba kiểu: cùng số như 4♥ 4♠, cùng chất liền nhau như 8♦ 9♦, và cùng chất mà hụt cây giữa như J♣ K♣, gọi là lọt khe. Có cạ thì giữ lại mà chờ cây thứ ba."
      en: "Two cards that are one short of a phỏm are a cạ (say “kah”). They may share a rank, like 4♥ 4♠; be neighbours in a suit, like 8♦ 9♦; or lack the card between them, like J♣ K♣, which is called lọt khe. You keep a cạ and hope for its third card."
    show: {hand: 4h 4s 8d 9d Jc Kc}

  - id: spot-the-ca
    ask: find-ca
    hand: 6s Qh 2d 8s Qc 9h
    expect: [6s 8s, Qh Qc]
    then:
      vi: "9♥ và Q♥ cùng chất nhưng hụt tới hai cây, nên chưa phải cạ."
      en: "9♥ and Q♥ share a suit, but two cards are missing between them, so they are no cạ."

  - id: rac
    say:
      vi: "Cây nào không vào phỏm đều là rác, kể cả cạ. Điểm của bạn là tổng các cây rác: át 1, J 11, Q 12, K 13, còn lại tính theo số."
      en: "Every card outside a phỏm is rác (“rubbish”), even in a cạ. Your points are the sum of your rác: A is 1, J 11, Q 12, K 13, and the rest count their number."
    ask: points
    hand: 5d Kh 9s 2c 6d Ks 2h 7d Kc
    expect: 13
    then:
      vi: "Ba cây K vào phỏm thì không bị tính điểm nào. Chỉ cần thiếu một cây là đôi K đã 26 điểm."
      en: "Three kings cost nothing. Two kings would cost 26 points."

  - id: top-of-the-suit
    say:
      vi: "Bài này trông đẹp đấy. Nhìn cho kỹ nhé."
      en: "This hand looks promising. Look closely."
    ask: find-phom
    hand: Ks 5h Qs 8d As 5c 9d 2s Jh
    expect: none
    then:
      vi: "Át không nối với K, nên Q-K-A hay K-A-2 đều không phải phỏm. Ai quen chơi trò khác rất hay nhầm chỗ này."
      en: "The ace never joins the king, so neither Q-K-A nor K-A-2 is a phỏm. People who know other card games often slip here."
