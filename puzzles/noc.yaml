phom: 1
puzzles:
  - id: stock-for-three
    themes: [noc]
    ask: stock
    players: 3
    expect: 11
    then:
      vi: "Ít người thì nọc cũng ít đi: phần bài thừa để riêng ra, không dùng đến."
      en: "Fewer players get a smaller nọc, and the rest of the deck is put aside unused."

  - id: stock-after-one-round
    themes: [noc]
    ask: stock
    players: 4
    turns: draw draw draw
    expect: 12
    then:
      vi: "Cả bốn nhà đã đến lượt mà nọc mới vơi ba cây, vì người đi đầu chỉ đánh chứ không bốc."
      en: "Four players have had a turn and only three cards are gone, because the opener did not draw."

  - id: eats-leave-the-stock
    themes: [noc, an]
    ask: stock
    players: 4
    turns: draw eat draw draw eat draw eat
    expect: 11
    then:
      vi: "Muốn biết nọc còn bao nhiêu thì đếm lần bốc, đừng đếm lượt."
      en: "To know the size of the nọc, count draws and not turns."

  - id: two-player-stock-runs-low
    themes: [noc, chot]
    ask: stock
    players: 2
    turns: draw draw eat draw draw draw
    expect: 2
    then:
      vi: "Bàn hai người chỉ cần năm lần bốc là đã vào vòng chốt."
      en: "With two players, five draws are enough to reach the vòng chốt."
