phom: 1
lesson: rac
title: {vi: "Rác và cách xếp bài", en: "Rác, and the best arrangement"}
terms: [rac, diem]
learnt:
  vi: "Mỗi cây chỉ vào được một phỏm. Hai phỏm tranh nhau một cây thì xếp cách nào còn ít điểm rác hơn là lấy."
  en: "A card can be in only one phỏm. When two phỏm want it, choose the arrangement that leaves the fewest points of rác."
steps:
  - id: idea
    say:
      vi: "Xếp hết phỏm ra rồi, còn lại cây nào thì cây ấy là rác. Điểm của bạn là tổng các cây rác. Bài dưới đây có phỏm 9♣ 10♣ J♣, rác là 2♥ và 6♦, tức 8 điểm. Xếp bài khéo là xếp sao cho con số ấy nhỏ nhất."
      en: "Set your phỏm aside, and whatever remains is rác, “rubbish”. Its sum is your points. Below, 9♣ 10♣ J♣ is a phỏm, and the rác 2♥ and 6♦ make 8 points. To arrange a hand well is to make that number as small as it can be."
    show: {hand: 9c 10c Jc 2h 6d}

  - id: first
    say:
      vi: "Ba cây 6 đã thành phỏm. Chọn những cây còn lại."
      en: "The three sixes are a phỏm. Pick what is left."
    ask: rac
    hand: 6h 6d 6s Kc 3d
    expect: Kc 3d

  - id: ca-counts
    say:
      vi: "Bài này có cả phỏm, cả cạ, cả cây lẻ."
      en: "This hand has a mixture of phỏm, cạ and stray cards."
    ask: points
    hand: Qh 4s 2d Qc 5s Ah 9d 3s 10d
    expect: 46
    then:
      vi: "Cạ đẹp mấy mà chưa thành phỏm thì vẫn tính đủ điểm. Riêng hai cạ Q♥ Q♣ và 9♦ 10♦ đã là 43 điểm."
      en: "A cạ is only a hope, and counts in full until it is completed. Q♥ Q♣ and 9♦ 10♦ alone cost you 43."

  - id: overlap
    say:
      vi: "Mỗi cây chỉ được nằm trong một phỏm. Ở đây 8♥ vừa hợp với 6♥ 7♥, vừa hợp với 8♠ 8♦, nên bạn chỉ có một phỏm chứ không phải hai. Lấy phỏm này thì hai cây của phỏm kia thành rác. Muốn biết bên nào hơn, cứ cộng phần rác của từng cách."
      en: "A card can be in only one phỏm. Here 8♥ fits both 6♥ 7♥ and 8♠ 8♦, so you have one phỏm and not two. Whichever you choose, the other two cards become rác. To decide, add up what each choice leaves behind."
    show: {hand: 6h 7h 8h 8s 8d}

  - id: top-shared
    say:
      vi: "Vẫn năm cây ấy, giờ nằm trong cả bài."
      en: "Here are the same five cards in a whole hand."
    ask: arrange
    hand: 8s 2c 6h Kd 8h 4s 7h Ac 8d
    expect: 8h 8s 8d
    then:
      vi: "Thừa 6♥ 7♥ là 13 điểm, thừa đôi 8 là 16. Các cây khác đằng nào cũng là rác nên khỏi cần cộng."
      en: "Leaving 6♥ 7♥ costs 13, and leaving two eights 16. The other cards are rác either way, so you need not add them."

  - id: bottom-shared
    say:
      vi: "Lại hai phỏm tranh nhau một cây. Chọn như vừa rồi chưa chắc đã lợi."
      en: "Two phỏm want one card again. The same choice may not win this time."
    ask: arrange
    hand: 9h Jc 3d 9c 5s 10c Ah 9d 2s
    expect: 9c 10c Jc
    then:
      vi: "Khi dây có ba cây: cây chung ở đầu to thì lấy phỏm ngang, ở đầu bé thì lấy phỏm dọc, ở chính giữa thì hai cách bằng điểm."
      en: "With a run of three: if the shared card is its highest, take the ngang; if its lowest, the dọc; if its middle, they tie."

  - id: lend-fourth
    say:
      vi: "Có khi chẳng phải bỏ bên nào."
      en: "Sometimes you need not give up either."
    ask: rac
    hand: 5h Qs 5d 6d 5c 2h 7d 5s 10c
    expect: Qs 2h 10c
    then:
      vi: "Phỏm bốn cây cho đi một cây thì vẫn là phỏm. Cứ khư khư giữ đủ bốn cây 5 là ôm oan 13 điểm."
      en: "A phỏm of four can give one card away and still be a phỏm. Keeping the four fives together would waste 13 points."

  - id: lend-end
    ask: rac
    hand: Js 3h 9s Jd 3c 8s Jh 10s 3d
    expect: none
    then:
      vi: "Dây bốn cây cũng nhường được một cây, miễn là cây ở đầu dây. Rút cây ở giữa thì dây đứt."
      en: "A run of four can spare a card too, so long as it comes off an end. Take one from the middle and the run breaks."

  - id: two-for-one
    say:
      vi: "Bài này có ba phỏm để chọn, mà không lấy được cả ba."
      en: "Three phỏm are on offer here, and you cannot have them all."
    ask: points
    hand: 10h 8s 10d 9h 10s Ac 9s 8h 4d
    expect: 15
    then:
      vi: "Ba cây 10 là phỏm to nhất, nhưng lấy nó là phá cả hai dây. Hãy so phần rác còn lại, đừng so phỏm nào to."
      en: "The tens are the biggest single phỏm, but they would wreck both runs. Compare the rác that is left, never the phỏm."

  - id: drill
    generate: {ask: arrange, count: 2, level: medium}

  - id: long-run
    say:
      vi: "Một dây rô năm cây, nhìn mà thích. Bạn xếp bài này thế nào?"
      en: "Five diamonds in a row are a fine sight. How do you arrange this hand?"
    ask: arrange
    hand: 4d 5d 6d 7d 8d Qh 7s 2c 7c
    expect: 4d 5d 6d 7d 7s 7c
    then:
      vi: "Cắt dây thì 8♦ thành rác, nhưng cứu được đôi 7: thêm 8 điểm mà bớt được 14. Phỏm dài không được thưởng thêm gì cả."
      en: "Cutting the run turns 8♦ into rác but rescues two sevens: 8 points on, 14 off. A long phỏm earns no bonus."
