phom: 1
puzzles:
  - id: all-ca-no-phom
    themes: [mom, ca]
    ask: mom
    hand: 9s Qh 4d 10s 6c Qd 5d 7c Kh 4s
    expect: "yes"
    then:
      vi: "Bài toàn cạ mà không cạ nào về thì vẫn móm."
      en: "A hand full of cạ is still móm if none of them has filled."

  - id: smallest-phom-saves
    themes: [mom]
    ask: mom
    hand: Kh 2s Qd 9c As Jh 10d 3s Kc 8h
    expect: "no"
    then:
      vi: "Phỏm bé như A-2-3 cũng đủ thoát móm, rác có nặng đến đâu."
      en: "Even a phỏm as small as A-2-3 saves you from móm, however heavy the rác."

  - id: low-points-still-mom
    themes: [mom, xep-hang]
    ask: mom
    hand: 2h As 4d 3c Ah 5s 2d 4c 6h 3s
    expect: "yes"
    then:
      vi: "Móm xét theo phỏm chứ không theo điểm, nên bài toàn cây bé cũng không thoát."
      en: "Móm is about phỏm and not points, so a hand of small cards is no escape."

  - id: borrowed-run-is-no-phom
    themes: [mom, gui]
    ask: mom
    hand: 8d Kc 3s 9d Qh 5c Jd 2h Ks 4d
    table: [5d 6d 7d]
    expect: "yes"
    then:
      vi: "4♦ 8♦ 9♦ nối vào dây trên bàn rất vừa, nhưng phỏm của nhà khác không cứu được bạn."
      en: "4♦ 8♦ 9♦ would all fit the run on the table, but another player's phỏm cannot save you."

  - id: no-lay-no-send
    themes: [mom, gui]
    ask: send
    hand: Qc 7h 3d 10s 8h Kd 2c 5s Js Ah
    table: [4h 5h 6h, Qh Qd Qs]
    expect: none
    then:
      vi: "Móm thiệt đôi đường: đã không có phỏm lại còn phải ôm cả những cây lẽ ra gửi được."
      en: "Móm hurts twice: you have no phỏm, and you are stuck with the cards that you could have sent."
