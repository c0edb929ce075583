phom: 1
puzzles:
  - id: winner-collects-the-places
    themes: [chip, xep-hang]
    ask: pay
    seats:
      - {hand: 9h 8c 4d}
      - {hand: 2s 3d Ac}
      - {hand: Kh 7s 6c}
      - {hand: 5h 4s 2c}
    who: Hoa
    expect: 6
    then:
      vi: "Nhì, ba, bét đều trả thẳng cho nhà nhất, không trả cho nhau."
      en: "Second, third and fourth all pay the winner, and nothing to each other."

  - id: mom-price-replaces-place
    themes: [chip, mom]
    ask: pay
    seats:
      - {hand: 7d 2c 4h}
      - {mom: true}
      - {hand: Js 5c 3h}
      - {hand: 9s 8d Kc}
    who: Hoa
    expect: -4
    then:
      vi: "Móm thì chỉ trả phần móm, không phải trả thêm phần về bét."
      en: "The price of móm replaces the price of last place, and is not added to it."

  - id: winner-who-fed-twice
    themes: [chip, an]
    ask: pay
    seats:
      - {hand: Ah 3c 2d}
      - {hand: 9s 6d 4c}
      - {hand: Qh 8c 7d}
    first_lay: Minh
    eats: [Hoa, Hoa]
    who: Lan
    expect: 0
    then:
      vi: "Về nhất chưa chắc đã lãi: Lan được bao nhiêu thì vừa đủ trả cho hai cây bị ăn."
      en: "First place need not be a profit: two eaten discards cost Lan all that the win brings."

  - id: chot-replaces-eat-price
    themes: [chip, chot]
    ask: pay
    seats:
      - {hand: 8h 5c 2s}
      - {hand: Kd 9c 4h}
      - {hand: 7s 3d Qc}
      - {hand: 6h Ac 4d}
    first_lay: Minh
    eats: [Hoa, Hoa chốt]
    who: Hoa
    expect: 2
    then:
      vi: "Cây chốt tính 4 chip thay cho giá cây thứ hai, và thế là đủ để Hoa về bét mà vẫn lãi."
      en: "The chốt brings 4 chips in place of the price of a second eat, enough for Hoa to come last and still gain."

  - id: eats-stand-after-u
    themes: [chip, u, an]
    ask: pay
    players: 4
    eats: [Hoa, Minh, Hoa]
    ending: u
    by: Tú
    who: Hoa
    expect: -3
    then:
      vi: "Có người ù thì chip ăn cây vẫn tính đủ, cả khoản được lẫn khoản mất."
      en: "An ù does not wipe out the chips for eaten cards, whether won or lost."

  - id: tron-at-a-table-of-three
    themes: [chip, u]
    ask: pay
    players: 3
    eats: [Minh]
    ending: u_tron
    by: Minh
    who: Minh
    expect: 21
    then:
      vi: "Ù tròn được gấp đôi ù thường từ mỗi nhà, nên bàn ít người thì tổng cũng ít đi."
      en: "Ù tròn brings twice the price of ù from each other player, so a smaller table pays less in all."

  - id: den-on-top-of-a-chot
    themes: [chip, chot, u]
    ask: pay
    players: 4
    eats: [Minh, Minh, Minh chốt]
    ending: u
    by: Minh
    who: Hoa
    expect: -22
    then:
      vi: "Cây thứ ba lại là chốt thì Hoa trả đủ ba cây ăn, rồi còn đền ù thay cả làng."
      en: "With a chốt as the third card, Hoa pays for all three eats, and then đền for the whole table as well."

  - id: den-spares-the-others
    themes: [chip, u]
    ask: pay
    players: 4
    eats: [Hoa, Tú, Hoa, Hoa]
    ending: u
    by: Hoa
    who: Tú
    expect: 1
    then:
      vi: "Lan đã đền thì các nhà khác không phải trả phần ù, mà chip ăn cây vẫn được giữ."
      en: "When Lan pays đền, the others owe nothing for the ù and keep what they won by eating."

  - id: false-eat-gives-it-back
    themes: [chip, an]
    ask: pay
    say:
      vi: "Bàn này không chặn ăn láo ngay mà để đến lúc hạ mới phạt."
      en: "This table lets a false eat through, and punishes it at the laying turn."
    rules: {false_eat: penalize}
    players: 4
    eats: [Minh, Minh]
    ending: false_eat
    by: Minh
    who: Minh
    expect: -15
    then:
      vi: "Ăn láo thì chip ăn được phải trả lại hết, rồi đền mỗi nhà một suất ù."
      en: "Ăn láo hands back every chip won by eating, and then pays each player the price of an ù."

  - id: den-for-eating-a-chot
    themes: [chip, chot, u]
    ask: pay
    say:
      vi: "Bàn này chơi đền chốt: có người ù thì nhà ăn chốt sau cùng trả thay cả làng."
      en: "This table plays đền chốt: when somebody goes ù, the last player to have eaten a chốt pays for everybody."
    rules: {den_chot: true}
    players: 4
    eats: [Hoa chốt]
    ending: u
    by: Minh
    who: Hoa
    expect: -11
    then:
      vi: "Ở bàn đền chốt, 4 chip ăn chốt chẳng bõ nếu sau đó có nhà khác ù."
      en: "Under đền chốt, the 4 chips for a chốt are small comfort if somebody else then goes ù."
