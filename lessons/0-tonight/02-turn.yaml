phom: 1
lesson: tonight-turn
title: {vi: "Ăn", en: "Eating"}
learnt:
  vi: "Ăn của cửa trên, khi ghép được phỏm."
  en: "Eat from your cửa trên, if it makes a phỏm."
earlier_questions: [two-draws, first-eat, only-a-pair, in-the-gap, eat-and-noc, many-neighbours]
steps:
  - id: eat-scene
    teaches: [an, cua-tren, cua-duoi, chip]
    play:
      only_script: true
      learner: 1
      hands:
        - As Ac 2c 4h 5h 6s Jh Qh Qd Kh
        - Ad 2s 4s 4c 7d 9h 10h Qs Kc
        - 2h 2d 6h 7c 8h 9d 10c Jd Kd
      stock: 3d 9s 3c 10d Ah Ks 3h 7h 8s 7s 3s
      moves:
        - discard Jh
        - move: eat
          say:
            vi: "Lan ngồi bên trái là cửa trên của bạn. Cửa trên đánh đúng cây mà cạ của bạn đang chờ thì bạn được ăn, khỏi bốc. Ăn J♥ đi."
            en: "Lan, on your left, is your cửa trên. If her discard makes a phỏm with your cạ, you may eat (ăn) it instead of drawing. Eat J♥."
        - move: discard Kc
          say:
            vi: "Cây ăn đặt ngửa cạnh mình nhưng vẫn tính là bài của bạn; cạ thì giấu. Lan trả bạn 1 chip (số ghi cạnh tên); bạn ăn cây thứ hai thì được 2, thứ ba được 3. Giờ đánh K♣ cho Hoa, cửa dưới của bạn."
            en: "An eaten card lies face up by you, but counts in your hand; its cạ stays hidden. Lan pays you 1 chip (see by the names), 2 for your second eat, 3 for your third. Now discard K♣ to Hoa, your cửa dưới."
        - draw
        - discard Kd
        - draw
        - discard Qd
        - move: draw
          say:
            vi: "Bạn chỉ có một cây Q, thêm Q♦ vẫn chưa đủ phỏm. Không ăn được, nên bạn bốc."
            en: "Q♦ and Q♠ would only be a cạ. An eat must make a whole phỏm, so draw."
    then:
      vi: "Chỉ được ăn cây cửa trên vừa đánh, và phải ghép với hai cây trên tay mình."
      en: "You may eat only the newest discard of your cửa trên, and only with two cards from your own hand."

  - id: eat-in-the-gap
    ask: eat
    hand: 2s 4d 5c 6d 7s 9s 10h Jc Kh
    offer: 5d
    expect: 4d 6d
