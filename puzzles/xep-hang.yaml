phom: 1
puzzles:
  - id: points-not-cards
    themes: [xep-hang, rac]
    ask: rank
    seats:
      - {hand: Kd Qs}
      - {hand: Ah 2c 3d 4s 2h 5c}
      - {hand: 9h 7c 4d}
    expect: Hoa Minh Lan
    then:
      vi: "Xếp hạng theo điểm chứ không theo số cây: sáu cây bé vẫn hơn hai cây to."
      en: "Places go by points and not by cards: six small ones beat two big ones."

  - id: mom-below-any-score
    themes: [xep-hang, mom]
    ask: rank
    seats:
      - {hand: Ah As 2d 2c 3h 3s 4d 4c 5h, mom: true}
      - {hand: Kh Qd Js 10c 9h 8d}
      - {hand: 7s 6d 9c}
    expect: Minh Hoa Lan
    then:
      vi: "Lan ít điểm hơn Hoa nhiều, nhưng đã móm thì phải đứng sau mọi nhà có phỏm."
      en: "Lan has far fewer points than Hoa, but móm ranks below everybody who laid a phỏm."

  - id: tie-goes-to-earlier-lay
    themes: [xep-hang, ha]
    ask: rank
    seats:
      - {hand: 9h 3c 2d}
      - {hand: Kc 8s 4h}
      - {hand: 6s 7d Ac}
      - {hand: 10d 5s 4c}
    first_lay: Hoa
    expect: Minh Lan Tú Hoa
    then:
      vi: "Bằng điểm thì xét ai hạ trước, mà Hoa hạ đầu thì Lan là người hạ cuối."
      en: "A tie goes to the earlier lay, and with Hoa laying first, Lan laid last."

  - id: tai-loses-the-tie
    themes: [xep-hang, tai]
    ask: rank
    seats:
      - {hand: 5h 4c 2s, tai: true}
      - {hand: Qd 6c 3h}
      - {hand: 8d Ac 2h}
      - {hand: 9s 7h Kd}
    first_lay: Lan
    expect: Minh Lan Hoa Tú
    then:
      vi: "Lan hạ trước Minh, nhưng đã tái thì mất lợi thế ấy khi bằng điểm."
      en: "Lan laid before Minh, but a tái gives up that advantage in a tie."

  - id: tai-costs-only-in-a-tie
    themes: [xep-hang, tai]
    ask: rank
    seats:
      - {hand: 6d 3s Ah}
      - {hand: 4h 5c, tai: true}
      - {hand: 10s 2c 7d}
    first_lay: Hoa
    expect: Hoa Lan Minh
    then:
      vi: "Tái chỉ thiệt khi bằng điểm: ít hơn dù một điểm là vẫn xếp trên."
      en: "A tái counts against you only in a tie: one point fewer still wins."

  - id: two-moms-ignore-points
    themes: [xep-hang, mom]
    ask: rank
    seats:
      - {hand: Ah 2c 4d 5s 3h 7c 6d 2s 8h, mom: true}
      - {hand: 9d 10c 4s}
      - {hand: Kh Qd Js 10h 9c Kd Qs 8d 7s, mom: true}
      - {hand: 6c 5h Ad}
    first_lay: Minh
    expect: Tú Hoa Minh Lan
    then:
      vi: "Hai nhà cùng móm thì không so điểm: Minh đến lượt hạ trước nên đứng trên Lan."
      en: "Points are not compared between móm players: Minh's laying turn came first, so Minh is above Lan."

  - id: three-way-tie-two-tai
    themes: [xep-hang, tai]
    ask: rank
    seats:
      - {hand: 7h 5c, tai: true}
      - {hand: Kd 2s Ah}
      - {hand: 6d 4s 2h}
      - {hand: 9c 3d, tai: true}
    first_lay: Tú
    expect: Minh Tú Lan Hoa
    then:
      vi: "Trong ba nhà bằng điểm, Minh không tái nên đứng đầu, còn hai nhà tái thì xét ai hạ trước."
      en: "Of the three who tie, Minh had no tái and leads, and the two who had one go by who laid first."
