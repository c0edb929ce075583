phom: 1
lesson: not-eating
title: {vi: "Ăn được là ăn", en: "Eat whenever you can"}
terms: [an, boc, troi, chot]
learnt:
  vi: "Ăn được là ăn, phỏm bé cũng ăn. Họa hoằn mới có lúc ăn vào hỏng bài, nên phân vân thì cứ ăn."
  en: "Eat whenever you can, even for a small phỏm. An eat that spoils the hand is rare, so in doubt, eat."
steps:
  - id: idea
    say:
      vi: "“Ăn được là ăn”: có cạ ăn được thì cứ ăn. Dưới đây, ăn 3♠. Phỏm bé cũng được chip, lại thoát móm."
      en: "“Eat”: eat whenever you can. Below, eat 3♠. Even a small phỏm wins a chip and saves you from móm."
    show: {hand: As 2s 5d 7h 8c 10d Jh Qs Kc, offer: 3s}

  - id: new-phom
    say:
      vi: "Hay gặp nhất là thế này: ăn cây Lan vừa đánh là bạn có phỏm mới."
      en: "The usual case: Lan's discard gives you a phỏm that you did not have."
    ask: eat-or-draw
    record:
      hands:
        - Ah 3h 3c 5d 6d 6c 8d 9h 10c Jc
        - As 2d 3s 7h 8h 9c 10s Qd Kc
        - Ad Ac 2h 2c 5h 5s 7c 9s Ks
        - 2s 3d 4h 4d 6s 10h Jd Js Kd
      stock: Jh 7s 6h 10d 7d 8s Qh 4s 5c Qc Kh Qs 9d 4c 8c
      moves: [9h, eat, Kc, draw, Ks, draw, 10h, draw, 8d, draw, 9c, draw, Jh, eat, Kd, draw, 8s, draw, 2d]
    expect: eat

  - id: only-longer
    say:
      vi: "Ăn 6♦ không thêm được phỏm nào, chỉ nối dài dây 7♦ 8♦ 9♦ sẵn có."
      en: "6♦ makes no new phỏm. It only lengthens the 7♦ 8♦ 9♦ that you already hold."
    ask: eat-or-draw
    record:
      hands:
        - Ah 4s 5s 6c 7s 8h 8s Js Qc Ks
        - 3d 4c 5h 5c 6d 10h Qh Qs Kh
        - Ad 2h 3h 7d 8d 9d 10s 10c Kd
        - 2c 3c 6h 6s 7c 8c 9s 9c 10d
      stock: Jc 2s 4h 9h 2d 5d 4d As 7h Jd Qd Kc Jh Ac 3s
      moves: [6c, eat, 3d, draw, Kd, draw, 10d, draw, Qc, eat, 6d]
    expect: eat
    then:
      vi: "Vẫn cứ ăn: được chip, lại đẩy được một cây rác đi mà không rước thêm cây nào."
      en: "Eat all the same: you win a chip, and shed a rác without taking in another."

  - id: chot-swap
    say:
      vi: "Muốn ăn thì phải phá phỏm này lấy phỏm kia. Nhưng hãy nhìn nọc."
      en: "You would break one phỏm to make another. But look at the nọc."
    ask: eat-or-draw
    record:
      hands:
        - 3h 4s 5h 7d 7s 7c 8s Jh Js Kh
        - Ah 5s 6c 8d 9h 9s Jd Jc Qc
        - Ad Ac 3c 5c 6d 10h 10c Qh Ks
        - 2s 2c 4d 4c 6h 7h 8c 9d Qs
      stock: 8h 4h Kd As 3d 10d 5d Kc 2d 10s 3s Qd 2h 6s 9c
      moves: [4s, draw, 6c, draw, Ks, draw, 9d, draw, 8s, eat, 5s, draw, 6d, draw, 8c, draw, As, draw, Jd, draw,
        4h, eat, Kd, draw, 3h, draw, 3s]
    expect: eat
    then:
      vi: "Đây là cây chốt, đáng 4 chip. Bài có xấu đi một chút cũng ăn."
      en: "This is a chốt, worth 4 chips. Eat it, even if the hand gets a little worse."

  - id: exceptions
    say:
      vi: "Họa hoằn mới có lúc ăn vào lại hỏng bài: dưới đây, ăn 9♠ là vỡ bộ 7. Ba câu sau là những ca hiếm. Đừng lấy đó làm lệ: các mẹo bỏ ăn đem thử đều thua “Ăn được là ăn”. Phân vân thì cứ ăn."
      en: "Once in a while an eat spoils a hand: below, 9♠ breaks the sevens. The next three hands are rare cases. Make no rule of them: every rule tried for passing an eat lost to always eating. In doubt, eat."
    show: {hand: 7h 7d 7s 8s Ac 3d 5c Jh Kd, offer: 9s}

  - id: bad-swap
    say:
      vi: "Muốn ăn 10♣ thì phải dùng J♣ Q♣. Nhìn phần bài còn lại rồi hãy quyết."
      en: "Eating 10♣ takes J♣ Q♣. Look at the rest of the hand before you decide."
    ask: eat-or-draw
    record:
      hands:
        - As 4s 5d 5s 6c 8s 8c Jh Jc Qc
        - Ad 2d 4c 6s 7h 8d 9s Qd Kd
        - Ah 2c 3s 4h 5h 5c 6h 7s 7c
        - Ac 3h 6d 9d 9c 10s 10c Jd Js
      stock: 10h 4d 9h Qs 7d 3d Qh 10d 3c 8h 2s Kc Kh Ks 2h
      moves: [As, draw, 10h, draw, 3s, draw, 6d, draw, 6c, draw, 4c, eat, 6h, draw, Ac, draw, 4s, draw, 10d, draw,
        4d, draw, 10c]
    expect: draw
    then:
      vi: "Ngoại lệ hiếm: ăn vào vẫn chỉ một phỏm, mà hai cây Q thành rác và đôi J thì vỡ."
      en: "A rare exception: you would still have one phỏm, with two queens turned into rác and the jacks split."

  - id: third-phom
    say:
      vi: "Bạn đã có hai phỏm, và 10♦ lọt đúng khe 9♦ J♦. Trông cứ như phỏm thứ ba."
      en: "You have two phỏm, and 10♦ drops right between 9♦ and J♦. It looks like a third."
    ask: eat-or-draw
    record:
      hands:
        - 3c 6d 6s 6c 8s 9d 9c Jd Js Jc
        - 2h 2s 2c 7s 7c 10s Jh Kd Kc
        - Ad 2d 3d 4c 5c 6h 10h 10c Qd
        - As 3h 4h 5h 5d 5s 7d 8d 8c
      stock: 4d Qs Qc Ac 3s Qh 4s 7h 10d Kh Ah 8h 9h Ks 9s
      moves: [3c, draw, Jh, draw, 6h, eat, As, draw, 8s, draw, Ac, draw, 3s, draw, Qh, draw, Qc, draw, 4d, eat,
        Qd, draw, 10d]
    expect: draw
    then:
      vi: "Ngoại lệ hiếm: ăn là phá bộ J lẫn đôi 9, trong khi chỉ cần một cây 9 nữa là ù."
      en: "A rare exception: the eat wrecks the jacks and the 9s, when one more 9 would make you ù."

  - id: nothing-to-shed
    say:
      vi: "J♣ chỉ nối dài dây tép. Ba nhà kia đều đã ăn."
      en: "J♣ only lengthens a run. All the others have eaten."
    ask: eat-or-draw
    record:
      hands:
        - As 7c 8h 8d 8s 9h 10d Js Jc Qs
        - 2d 2s 5h 5d 6h 6s 8c 9c Jd
        - Ah 4h 4s 5s 6d 7s 9d 10h Qd
        - 2h 3d 4c 6c 7d 9s 10s Jh Qh
      stock: 10c 5c 3c Kd Ad Kh Ks Kc 3s 4d 2c Ac 3h 7h Qc
      moves: [10d, draw, Jd, draw, Qd, draw, 7d, draw, Kd, draw, 6s, eat, 10h, eat, 2h, draw, Kh, draw, Ks, draw,
        Kc, draw, 10s, eat, Jc]
    expect: draw
    then:
      vi: "Ngoại lệ hiếm: ăn không thêm phỏm nào, lại cho nhà khác thêm một lượt để ù. Bốc thì có sáu cây ra phỏm thứ hai."
      en: "A rare exception: the eat makes no new phỏm, and gives the others another turn to go ù. Six draws would bring a second phỏm."
