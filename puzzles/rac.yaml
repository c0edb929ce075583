phom: 1
puzzles:
  - id: good-ca-is-still-rac
    themes: [rac, ca]
    ask: rac
    hand: 8d 3s Qh 5c 3d Kh Ah 8s 3c
    expect: Qh Kh 8d 8s 5c Ah
    then:
      vi: "Cạ đẹp đến mấy mà chưa có cây thứ ba thì vẫn bị tính điểm."
      en: "However promising a cạ is, it counts against you until its third card comes."

  - id: court-cards-are-not-ten
    themes: [rac]
    ask: points
    hand: Jh 4h Qs 2s 6h Kd Ac 5h 9d
    expect: 48
    then:
      vi: "J, Q, K không phải đều 10 điểm: riêng ba cây ấy đã là 36."
      en: "J, Q and K are not 10 each: those three alone come to 36."

  - id: run-climbs-above-set
    themes: [rac]
    ask: arrange
    hand: 9h Jc 2s 9c 5h Kd 10c 9d 4c
    expect: 9c 10c Jc
    then:
      vi: "Cây chung nằm ở đầu bé của dây ba cây thì xếp dọc bớt được nhiều điểm hơn."
      en: "When the contested card is the bottom of a run of three, the run puts more points away."

  - id: set-tops-the-run
    themes: [rac]
    ask: rac
    hand: Qs 3h 10d Qh 6c Jd As Qd 7s
    expect: 10d Jd 3h 6c As 7s
    then:
      vi: "Cây chung nằm ở đầu to của dây ba cây thì xếp ngang lợi hơn."
      en: "When the contested card is the top of a run of three, the phỏm ngang is the better choice."

  - id: middle-card-ties
    themes: [rac]
    ask: points
    hand: 8h As 9c 3h 8c Ks 7c 4d 8d
    expect: 37
    then:
      vi: "Tranh nhau cây giữa thì 7-8-9 hay ba cây 8 cũng đều bớt được 24 điểm."
      en: "With the middle card contested, 7-8-9 and three eights put away the same 24 points."

  - id: four-of-a-rank-lends-one
    themes: [rac, phom]
    ask: arrange
    hand: 6h 8s Kd 6c 2h 6s Jc 7s 6d
    expect: 6h 6d 6c 6s 7s 8s
    then:
      vi: "Bốn cây cùng số nhường một cây cho dây thì vẫn còn nguyên phỏm."
      en: "Four of a rank can lend one card to a run and still be a phỏm."

  - id: long-run-lends-its-end
    themes: [rac, phom]
    ask: rac
    hand: 7s 4d Qh 6d 9s 7c 5d Ac 7d
    expect: Qh 9s Ac
    then:
      vi: "Đừng ham dây dài: nhả 7♦ ra là một phỏm thành hai."
      en: "Do not cling to the long run: let 7♦ go, and one phỏm becomes two."

  - id: five-run-cannot-lend-its-middle
    themes: [rac]
    ask: points
    hand: 7s 9h 5h Kd 7h 2s 8h 7c 6h
    expect: 29
    then:
      vi: "Rút cây giữa của dây năm cây thì cả hai đầu đều thành rác, nên đành bỏ đôi 7."
      en: "Taking the middle from a run of five turns both ends into rác, so the pair of sevens has to lose out."

  - id: eaten-card-picks-the-phom
    themes: [rac, troi]
    ask: points
    hand: 10h Ac 8s 3d 10s 5h 9s 10d 2c
    eaten: 8s
    expect: 31
    then:
      vi: "Ba cây 10 bớt được nhiều điểm hơn, nhưng đã ăn 8♠ thì phải lo phỏm cho 8♠ trước."
      en: "Three tens would save more, but 8♠ was eaten, and its run comes first."

  - id: two-sets-beat-two-runs
    themes: [rac]
    ask: arrange
    hand: 5h 6h 7h 5s 6s 7s 6d 7d Kc
    expect: 6h 6s 6d 7h 7s 7d
    then:
      vi: "Thấy hai dây rồi vẫn nên thử xếp ngang: thừa đôi 5 nhẹ hơn thừa 6♦ 7♦."
      en: "Even with two runs in view, try going across: two fives left over cost less than 6♦ 7♦."
