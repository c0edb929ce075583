phom: 1
puzzles:
  - id: early-eats-give-no-tai
    themes: [tai, an]
    ask: tai
    players: 4
    turns: draw eat draw draw eat draw draw draw
    expect: none
    then:
      vi: "Ăn trước vòng hạ chỉ dời lượt hạ đầu, không cho ai thêm lượt hạ."
      en: "Eats before the vòng hạ move the first lay, but give nobody a second laying turn."

  - id: tai-goes-to-first-layer
    themes: [tai, chot]
    ask: tai
    players: 4
    turns: draw draw draw draw draw draw draw draw draw draw draw draw draw eat
    expect: Lan
    then:
      vi: "Minh ăn, nhưng cây dư trong nọc lại đến tay Lan, người hạ đầu."
      en: "Minh ate, but the extra card in the nọc falls to Lan, who laid first."

  - id: first-chot-gives-no-tai
    themes: [tai, chot]
    ask: tai
    players: 3
    turns: draw draw draw draw draw draw draw draw eat
    expect: none
    then:
      vi: "Không phải cứ ăn chốt là có tái: Lan ăn lúc nọc còn ba cây, khi vòng hạ chưa bắt đầu."
      en: "Not every eaten chốt brings a tái: Lan ate with three in the nọc, before the vòng hạ began."

  - id: two-late-eats-two-tai
    themes: [tai, ha]
    ask: tai
    players: 4
    turns: draw eat draw draw draw draw draw draw draw draw draw draw draw eat eat
    expect: Hoa Minh
    then:
      vi: "Lần ăn sớm đưa lượt hạ đầu sang Hoa, rồi hai lần ăn ở vòng hạ cho hai nhà hạ sớm nhất được tái."
      en: "The early eat makes Hoa the first to lay, and the two late ones give a tái to the two earliest layers."

  - id: table-without-tai
    themes: [tai]
    ask: tai
    say:
      vi: "Bàn này giao hẹn mỗi nhà chỉ hạ một lượt."
      en: "This table has agreed on one laying turn each."
    rules: {tai: false}
    players: 3
    turns: draw draw draw draw draw draw draw draw draw eat
    expect: none
    then:
      vi: "Ở bàn bỏ tái, ăn trong vòng hạ chỉ làm nọc thừa ra một cây không ai bốc."
      en: "At a table without tái, an eat in the vòng hạ only leaves a card in the nọc that nobody draws."

  - id: second-phom-on-a-tai
    themes: [tai, ha, gui]
    ask: finish
    say:
      vi: "Bạn được tái và vừa bốc Q♣."
      en: "You have a tái, and have just drawn Q♣."
    hand: Qd 3s Kh Qs 7c Qc Ad
    laid: [4c 5c 6c]
    table: [9h 9d 9s]
    expect: 4
    then:
      vi: "Tái là một lượt hạ đầy đủ: bạn được hạ thêm phỏm mới chứ không chỉ gửi."
      en: "A tái is a whole laying turn: you may lay a new phỏm as well as send."
