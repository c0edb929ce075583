phom: 1
puzzles:
  - id: first-chot-at-four
    themes: [chot, noc]
    ask: chot
    players: 4
    turns: draw draw draw draw draw draw draw draw draw draw draw
    expect: "yes"
    then:
      vi: "Cây chốt đầu tiên ra trước khi có ai hạ: Tú mới đánh đến cây thứ ba của mình."
      en: "The first chốt comes before anybody lays: this is only Tú's third discard."

  - id: one-draw-short-of-chot
    themes: [chot, noc]
    ask: chot
    players: 4
    turns: draw draw draw draw draw draw draw draw draw draw
    expect: "no"
    then:
      vi: "Đánh cây thứ ba chưa chắc đã là chốt: nọc còn năm cây thì vẫn sớm một lần bốc."
      en: "A third discard need not be a chốt: with five in the nọc it is one draw too early."

  - id: eats-delay-the-chot
    themes: [chot, an]
    ask: chot
    players: 4
    turns: draw draw eat draw draw draw eat draw draw draw draw draw
    expect: "no"
    then:
      vi: "Lan đánh đến cây thứ tư mà vẫn chưa chốt, vì hai lần ăn đã đẩy vòng chốt lùi hai lượt."
      en: "Lan's fourth discard is still no chốt, because two eats have put the vòng chốt back two turns."

  - id: four-left-at-a-table-of-three
    themes: [chot, noc]
    ask: chot
    players: 3
    turns: draw draw draw eat draw draw draw draw
    expect: "no"
    then:
      vi: "Mốc chốt tính theo số người chơi: bàn ba người thì nọc phải xuống ba cây chứ không phải bốn."
      en: "The mark follows the number of players: with three, the nọc must fall to three and not to four."

  - id: chot-after-an-eaten-chot
    themes: [chot, an]
    ask: chot
    players: 3
    turns: draw draw draw draw draw draw draw draw eat
    expect: "yes"
    then:
      vi: "Lan ăn chốt thì nọc vẫn còn ba cây, nên cây Lan đánh ra cũng lại là chốt."
      en: "Lan's eat of a chốt leaves the nọc at three, so Lan's own discard is a chốt too."
