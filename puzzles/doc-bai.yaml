phom: 1
puzzles:
  - id: king-has-one-run
    themes: [doc-bai]
    ask: threats
    hand: Kd 4s 9h 2c 7d 5s Jc 8h 3s 6c
    cards: Kd
    seen: Ks 10c Ah
    expect: [Kh Kc, Jd Qd]
    then:
      vi: "K nằm ở cuối dây nên chỉ có một cạ dọc ăn được nó."
      en: "A king sits at the end of its suit, so only one cạ can eat it into a run."

  - id: middle-card-six-ways
    themes: [doc-bai]
    ask: threats
    hand: 7s Kh 2d Jc 4h Qd 10h Ac 3d 9c
    cards: 7s
    seen: Ks 5d Jh
    expect: [7h 7d, 7h 7c, 7d 7c, 5s 6s, 6s 8s, 8s 9s]
    then:
      vi: "Cây ở giữa mà quanh nó chưa lộ gì là cây hở nhất: ba cạ ngang, ba cạ dọc."
      en: "A middle card with nothing seen around it is as open as a card can be: three pairs and three runs."

  - id: break-a-pair-safely
    themes: [doc-bai]
    ask: threats
    hand: Qh 3c Qs 8d 5h 2s 9c 6d Ad 4s
    cards: Qh
    seen: Qd Jh 7c 10s
    expect: none
    then:
      vi: "Thấy hai cây Q khác là hết cạ ngang, còn dây nào qua Q♥ cũng cần J♥."
      en: "Two other queens in sight rule out every pair, and any run through Q♥ needs J♥."

  - id: same-rank-seen-is-not-safe
    themes: [doc-bai]
    ask: threats
    hand: 9d 2h Kc 5s Jh 3c 6h As Qs 4d
    cards: 9d
    seen: 9s 9h Kh 2c
    expect: [7d 8d, 8d 10d, 10d Jd]
    then:
      vi: "Hai cây 9 đã ra chỉ chặn được đường ngang, ba đường dọc vẫn còn nguyên."
      en: "Two nines gone block only the pairs, and all three runs are still open."

  - id: gap-still-open
    themes: [doc-bai, ca]
    ask: threats
    hand: 6c 4c Kh 6d 10s 2h Jd 9h As Qs
    cards: 6c
    seen: 8c 6h 3d Kd
    expect: [5c 7c]
    then:
      vi: "4♣ và 8♣ chặn được hai đầu, nhưng cạ lọt khe vẫn lách vào giữa."
      en: "4♣ and 8♣ close off both ends, but a lọt khe still slips in between."

  - id: laid-phom-count-as-seen
    themes: [doc-bai]
    ask: threats
    hand: 8h Kc 2d 5s 9h Jd 3c Qs 4d Ah
    cards: 8h
    table: [7h 7d 7c, 8s 9s 10s, 8c 9c 10c]
    seen: Kd 2s
    expect: none
    then:
      vi: "Chẳng cây nào quanh 8♥ bị đánh ra, nhưng phỏm trên bàn và bài của bạn đã chặn hết mọi cạ."
      en: "Nothing near 8♥ has been discarded, but the phỏm on the table and your own hand block every cạ."

  - id: two-has-two-runs
    themes: [doc-bai]
    ask: threats
    hand: 2s 9d Kh 2c 7h Jc 5d Qd 8c 10h
    cards: 2s
    seen: 4s 2h 6c Js
    expect: [As 3s]
    then:
      vi: "Cây bé chưa chắc đã an toàn: át vẫn hợp với 3♠ thành cạ để ăn 2♠."
      en: "A small card is not always safe: the ace can still team up with 3♠ to eat 2♠."
