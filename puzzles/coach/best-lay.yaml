phom: 1
source: {en: 'Mined from self-play and judged by the coach, with scripts/mine_puzzles.py.', vi: 'Do huấn luyện viên chọn
    ra từ các ván máy tự đánh, bằng scripts/mine_puzzles.py.'}
puzzles:
- id: coach-4-34
  ask: best-lay
  themes: [chot-an-toan, safe-chot]
  level: medium
  record:
    hands: [3s 5h 6d 6c 7h 7s 8c 9h Js Qs, 4d 8d 10s Jd Qh Qc Kh Kd Kc, Ah Ad 2s 4s 5d 8s 9d Jh Ks, Ac 2d 4h 5s 5c 6h
        9c 10h 10c]
    stock: 4c 3c 2c Jc 6s 2h 7c 8h 3h 7d 9s 10d As 3d Qd
    moves: [discard 3s, draw, discard Jd, draw, discard 8s, draw, discard 4h, draw, discard 8c, draw, discard 10s, draw,
      discard 3c, eat, discard 2d, draw, discard 9h, draw, discard 6s, draw, discard 4s, draw, discard 6h, eat, discard
        5h, draw, discard 9s, draw, lay Ah 2h 3h, discard 2s, draw, lay Ac 2c 3c, discard 9c, draw]
- id: coach-17-30
  ask: best-lay
  themes: [danh, safe-chot]
  level: easy
  record:
    hands: [3h 4h 5d 6s 9h Jd Js Jc Qh Qs, Ad 2s 2c 3d 4s 5c 7s 9d Ks, Ah 4c 6d 9c 10h 10s 10c Qd Kc, Ac 2h 5h 5s 6h 7d
        7c 8d 9s]
    stock: 4d Jh 7h Kd Kh 6c Qc 8h 2d 10d 8s 8c 3s 3c As
    moves: [discard 9h, draw, discard 7s, draw, discard 6d, eat, discard 9s, draw, discard 5d, eat, discard 5c, draw,
      discard 9c, draw, discard Kh, draw, discard 7h, draw, discard 9d, draw, discard Jh, draw, discard 7c, draw, discard
        10d, draw, discard Ks, eat, discard 8h, draw]
- id: coach-28-22
  ask: best-lay
  themes: [chot-an-toan]
  level: medium
  record:
    hands: [As 2s 4d 4c 5h 7h 7c 8s 9c Jd, 2h 3d 7s 8h 9h Jh Js Qs Kc, Ad 3c 4s 5d 9d 10h 10c Qh Qc]
    stock: Jc Ac 7d 6s 3s 10d 6h 5c Ah Ks 4h
    moves: [discard Jd, eat, discard Kc, draw, discard 9d, draw, discard 8s, draw, discard Qs, eat, discard 5d, draw,
      discard 6s, draw, discard 2h, draw, discard Jc, draw, discard 9c, draw, discard 5c, draw]
- id: coach-31-21
  ask: best-lay
  themes: [chot-an-toan]
  level: medium
  record:
    hands: [Ac 4d 4c 6h 7d 9h 9d Jh Kh Kc, As 2s 3h 6c 7h 7s Qh Qd Qc, Ah Ad 3s 4h 4s 7c 8s 10h 10d]
    stock: Js Jd Kd 6d 2h 10s 3c 5c Jc 3d Qs
    moves: [discard 6h, draw, discard Js, draw, discard 7c, draw, discard Ac, draw, discard 3h, draw, discard 2h, draw,
      discard 10s, draw, discard 3c, draw, discard Ah, draw, lay Kh Kd Kc, discard Jh, draw]
- id: coach-32-24
  ask: best-lay
  themes: [chot-an-toan, safe-chot]
  level: easy
  record:
    hands: [2c 4c 5s 5c 6d 6c 7d 7c 8c 9h, Ah 4s 6h 8h 9d 10s Jh Qh Ks, 2h 2s 3s 4d 7s 10d 10c Jd Qs]
    stock: 3d 3c 6s 4h 9s 9c 2d 10h 8s Jc Js
    moves: [discard 9h, draw, discard Ks, draw, discard 7s, eat, discard 8c, draw, discard 10s, eat, discard Jd, draw,
      discard 6d, eat, discard 9d, draw, discard 9s, draw, discard 9c, draw, discard 8h, draw, discard Qs, draw]
- id: coach-33-32
  ask: best-lay
  themes: [danh, highest]
  level: easy
  record:
    hands: [3d 4d 7h 7d 7c 8h 9c Js Qd Ks, 2h 3h 4c 5s 9h 9s 10s Qs Kh, Ah 2d 2s 4s 5c 6d 10c Qc Kd, Ad 2c 4h 6s 8s 9d
        10d Jd Kc]
    stock: Qh 6c 3s 3c Ac 5h 8c 7s Jc Jh 8d As 10h 5d 6h
    moves: [discard Qd, draw, discard 5s, draw, discard Kd, draw, discard Kc, draw, discard 9c, eat, discard 4c, eat,
      discard 6d, draw, discard 4h, draw, discard 8h, draw, discard 8c, draw, discard Ah, eat, discard 3s, eat, discard
        5h, draw, discard 3h, draw, discard 4s, draw, discard 2c, draw]
- id: coach-34-24
  ask: best-lay
  themes: [chot-an-toan, highest]
  level: easy
  record:
    hands: [Ad Ac 2h 4h 4s 6h 7s 9d 10d Qc, 2d 3s 5d 6c 7d 8d 10c Jd Ks, 2c 3d 6s 8h 9h 9c 10h Jc Qs, 3c 4d 4c 5h 7h 8c
        Jh Js Kd]
    stock: 5c 7c 8s 3h Ah As 9s Qd Qh 2s 6d 5s 10s Kh Kc
    moves: [discard Qc, draw, discard Ks, draw, discard Qs, draw, discard Kd, draw, discard 7s, draw, discard Jd, draw,
      discard 6s, draw, discard Js, draw, discard 6h, draw, discard Qh, draw, discard 3d, draw, discard Jh, draw]
- id: coach-52-32
  ask: best-lay
  themes: [danh, highest]
  level: easy
  record:
    hands: [2s 3c 5h 5d 5c 6h 8d 9c 10h Qh, 2h 2c 3d 4h 6d 7h 7s 8h Qc, Ah Ad 6s 6c 7d 9h 9d Js Kd, As 3s 4d 4s 4c 8c
        10d 10c Qd]
    stock: 10s 2d Kc Jd Kh 9s 5s Qs 8s Jc Jh 3h Ks 7c Ac
    moves: [discard 9c, draw, discard 10s, draw, discard Kd, draw, discard 8c, draw, discard Jd, draw, discard Qc, draw,
      discard Js, draw, discard Kc, draw, discard 8d, draw, discard Kh, draw, discard Jc, draw, discard 10d, draw, lay
        5h 5d 5c, discard Qs, draw, discard Ks, draw, lay 9h 9d 9s, discard 7d, draw]
- id: coach-54-26
  ask: best-lay
  themes: [ha, keep-small]
  level: easy
  record:
    hands: [Ah 2s 2c 3d 3c 4d 6c Jh Qc Kc, 2d 4s 5s 7c 8s 9h 9s Qh Kd, Ad Ac 2h 4h 5h 8d 10h 10d Jd, 5c 6d 7d 7s 8c 10c
        Qd Qs Ks]
    stock: 3h 5d Jc 10s 9d As 8h 6s 3s 6h Kh Js 4c 7h 9c
    moves: [discard Jh, draw, discard 7c, draw, discard 8d, eat, discard 5c, draw, discard Ah, draw, discard 9h, draw,
      discard 10h, draw, discard As, draw, discard 8h, draw, discard Qh, draw, discard Ac, draw, discard 7s, draw, discard
        Kh, draw]
- id: coach-57-23
  ask: best-lay
  themes: [phom, safe-chot]
  level: easy
  record:
    hands: [As 2c 4s 5d 6d 8h 9d 9s Qs Kh, Ah Ad Ac 2h 3s 3c 7d Jc Kc, 4h 4c 6c 7h 8c 10h Jh Qh Qd]
    stock: 6h 3d 8s 9h Js 2d Ks Jd 5c 10d 9c
    moves: [discard 8h, draw, discard 7d, draw, discard Qd, draw, discard Qs, draw, discard 9h, eat, discard 7h, draw,
      discard Js, draw, discard 6h, draw, discard Ks, draw, discard Jd, draw, lay Ah Ad Ac, discard Kc, draw]
- id: coach-61-32
  ask: best-lay
  themes: [phom, safe-chot]
  level: easy
  record:
    hands: [As 2d 3h 3c 4d 5c 9h 9s 10d Kd, 3s 4s 6c 7h 7c 8h 10c Js Jc, 3d 5s 7d 8s 9c 10h 10s Jd Ks, Ad 2c 8c 9d Jh
        Qh Qd Qs Kh]
    stock: 4h 4c 5h 7s 6h Ac 5d Ah 8d 2s Kc 6s 6d Qc 2h
    moves: [discard Kd, draw, discard Jc, draw, discard 7d, draw, discard 8c, draw, discard 10d, draw, discard Js, draw,
      discard Jd, draw, discard Kh, draw, discard 9s, draw, discard 10c, eat, discard Ks, draw, discard Jh, draw, discard
        Kc, draw, lay 6h 7h 8h, discard 8d, draw, lay 10h 10s 10c, discard 9c, draw]
- id: coach-78-24
  ask: best-lay
  themes: [ha, keep-small]
  level: easy
  record:
    hands: [Ah 3c 4h 4d 5d 6d 6s 7d 8d 9c, Ad Ac 2c 9d 10h Jc Kh Ks Kc, 2s 5h 6h 7s 8h 8c 10s Qs Qc, As 3h 3s 5s 5c 6c
        Jh Qh Kd]
    stock: 7c 2d 8s Jd 3d 10c 9s 4c 9h 2h Js 10d Qd 7h 4s
    moves: [discard 9c, draw, discard 10h, draw, discard 7s, draw, discard 8s, draw, discard Jd, draw, discard 9d, draw,
      discard 8h, draw, discard 9s, draw, discard 6s, draw, discard 9h, draw, discard 8c, draw, discard Jh, draw]
- id: coach-94-31
  ask: best-lay
  themes: [danh]
  level: easy
  record:
    hands: [Ac 2c 4h 5s 6s 7h 7s 9d 10h Jd, 2h 3h 3c 7d 8s Js Jc Ks Kc, As 3s 4s 5h 8h 8d 9c Qh Kd, 2d 3d 4c 6h 8c 9h
        9s Qd Qs]
    stock: Ah 10d 6d 7c 2s 10s Qc 10c 5d 5c Ad Kh 6c Jh 4d
    moves: [discard 10h, draw, discard 8s, eat, discard 9c, eat, discard 6h, draw, discard 7h, draw, discard 3c, draw,
      discard 7c, draw, discard 8c, draw, discard 10s, draw, discard Ks, draw, discard 10c, draw, discard 5d, draw, discard
        5c, draw, discard Js, draw, lay 8h 8d 8s, discard Kh, draw]
- id: coach-98-29
  ask: best-lay
  themes: [danh, highest]
  level: easy
  record:
    hands: [As 3d 3c 4d 5c 8h 8s 9c Jh Jd, Ac 4c 5s 8d 8c 9h Js Qs Qc, 2c 3h 3s 6d 7s 10h 10d Qd Kh, Ah 2h 2s 5d 6h 7c
        9d 9s Kc]
    stock: 7h Jc 4h 2d 5h Ad 7d Ks 6s 10s 6c 10c 4s Kd Qh
    moves: [discard 9c, draw, discard 5s, draw, discard 6d, draw, discard Kc, draw, discard As, draw, discard 4c, draw,
      discard Kh, draw, discard 9s, draw, discard Ks, eat, discard Qc, draw, discard Jc, draw, discard 10s, draw, discard
        Jd, draw, lay Js Qs Ks, discard 10c, eat]
- id: coach-99-29
  ask: best-lay
  themes: [danh, highest]
  level: easy
  record:
    hands: [2c 3h 3c 4h 6h 6d 6c 7c 8h Qh, Ac 5s 5c 7s 8s 9h 9d 9c 10c, Ah 4c 8c 10h 10s Jc Qc Ks Kc, Ad As 2h 2s 3s 4s
        7d 10d Jh]
    stock: 2d 5h 8d 3d 4d 6s Qs Kh 9s Js Qd Jd Kd 5d 7h
    moves: [discard Qh, draw, discard 10c, eat, discard Ks, draw, discard Jh, draw, discard 7c, draw, discard Ac, draw,
      discard 8c, draw, discard 10d, draw, discard Qs, draw, discard Kh, draw, discard 9s, draw, discard Js, draw, discard
        Qd, draw, lay 9h 9d 9c, discard Jd, draw]
- id: coach-114-33
  ask: best-lay
  themes: [ha, highest]
  level: easy
  record:
    hands: [Ad Ac 2h 2c 4d 5c 8c 9h Kh Kc, 2d 2s 5d 7h 8h 8d 10d Qc Kd, Ah As 3h 6h 9s Js Qh Qs Ks, 3c 4s 4c 7c 9d 10c
        Jh Jd Qd]
    stock: 3s 6s 7d 5h 6d Jc 10s 3d 5s 7s 9c 10h 4h 8s 6c
    moves: [discard 9h, eat, discard 5d, draw, discard Qh, draw, discard 10c, draw, discard 8c, draw, discard Kd, draw,
      discard 9s, draw, discard Qd, draw, discard 10s, draw, discard Qc, draw, discard 6d, draw, discard 9d, draw, discard
        9c, draw, lay 7h 8h 9h 10h, discard 10d, draw, lay Js Qs Ks, send 6h to 7h, discard 5s, eat]
- id: coach-220-39
  ask: best-lay
  themes: [chot-an-toan, safe-chot]
  level: medium
  record:
    hands: [As 2c 4d 5h 5d 5c 6c 7s 9d Kd, 2d 3c 4s 7d 7c 9s Qd Ks Kc, Ad 3d 5s 8c 10d Jh Jd Qc Kh, Ac 2h 2s 4c 6h 8s
        9h 10h Js]
    stock: Qs 9c 3s 4h 10s 7h Qh 8d 8h 6d 6s 3h 10c Ah Jc
    moves: [discard Kd, eat, discard 9s, draw, discard 8c, draw, discard Js, draw, discard 9d, draw, discard Qd, eat,
      discard 10d, draw, discard 9c, draw, discard 6c, draw, discard Qh, eat, discard Jd, draw, discard 8d, draw, discard
        4d, eat, discard 7c, draw, discard 6d, draw, discard 10s, draw, lay 5h 5d 5c, discard 8h, draw, lay 4h 4d 4s,
      lay Kd Ks Kc, discard 10c, draw]
- id: coach-227-30
  ask: best-lay
  themes: [gui]
  level: hard
  record:
    hands: [2c 3d 3s 5s 6s 7s 8h 9s Qd Kc, As 7h 9c 10d 10s Js Jc Qc Kh, Ac 4c 5h 6c 7d 7c 10c Qh Kd, Ad 3c 5d 5c 6d 8s
        10h Qs Ks]
    stock: 6h 4s 9d Jd 9h 8d 2s 4h 4d Ah 3h 2d 8c 2h Jh
    moves: [discard 8h, draw, discard Kh, draw, discard 10c, draw, discard 10h, draw, discard Kc, eat, discard 9c, draw,
      discard Kd, draw, discard Ad, draw, discard 9s, eat, discard 10d, draw, discard 9h, draw, discard Ks, draw, discard
        Ah, draw, discard 3h, eat, discard Ac, draw]
- id: coach-335-36
  ask: best-lay
  themes: [chot-an-toan, safe-chot]
  level: medium
  record:
    hands: [4c 5h 6h 6c 7s 8s 10s Qs Ks Kc, 2c 3s 5d 6s 8h 9s Jd Jc Qc, Ah Ad 2s 3d 6d 8d 9c 10h Qd, As Ac 7d 7c 10d 10c
        Js Qh Kd]
    stock: Kh 8c 4h 9d Jh 2d 5c 5s 3c 3h 7h 4d 2h 4s 9h
    moves: [discard Kc, eat, discard 9s, draw, discard 10h, eat, discard Kd, draw, discard Ks, draw, discard 8h, draw,
      discard Kh, draw, discard Js, eat, discard 8c, draw, discard Jd, draw, discard Qd, draw, discard 5s, draw, discard
        8s, draw, discard 6s, draw, discard 9c, draw, lay 10h Jh Qh, discard 10c, draw, lay 10s Js Qs, discard 7s, draw]
- id: coach-353-26
  ask: best-lay
  themes: [chot-an-toan, safe-chot]
  level: medium
  record:
    hands: [Ad As 3c 4d 5c 7c 8d 9h Jh Qh, Ac 3s 4h 4c 6d 7d 8c Qd Kh, Ah 2d 2s 4s 5d 5s 8s Qc Ks]
    stock: 9d Qs 2h Js 2c 3d 3h 10h 9s 6c Jc
    moves: [discard 8d, eat, discard 3s, eat, discard Ks, draw, discard 4d, eat, discard Qd, draw, discard 8s, draw, discard
        2h, draw, discard Kh, draw, discard 5d, draw, discard Qh, draw, discard 3h, draw, discard 10h, eat, discard 9d,
      draw]
- id: coach-365-32
  ask: best-lay
  themes: [chot-an-toan]
  level: hard
  record:
    hands: [Ah 3h 4s 4c 7d 7c 10c Jd Qs Kh, 2d 2s 3d 5d 7s 8s 8c Qc Kc, 4h 5s 6s 8d 9h 9c 10s Jc Kd, 2h 2c 6h 7h 8h 10d
        Jh Qh Ks]
    stock: 5c Js 6d 4d 6c 9s As Ac 9d 10h 3s Qd Ad 5h 3c
    moves: [discard Kh, draw, discard Qc, draw, discard Kd, draw, discard 10d, draw, discard Qs, draw, discard Kc, draw,
      discard 8d, draw, discard Ks, draw, discard Jd, draw, discard 9d, eat, discard Jc, draw, discard 6d, draw, discard
        10c, draw, discard Qd, draw, lay 9s 10s Js, lay 9h 9d 9c, discard 6s, draw]
- id: coach-380-30
  ask: best-lay
  themes: [chot-an-toan, safe-chot]
  level: medium
  record:
    hands: [As 2d 2c 4d 5d 6c 7d Jh Qd Kc, Ad 2h 5h 8d 9c 10d Jd Qs Qc, 5s 6h 7h 8c 9d 10h Js Qh Kh, Ac 3d 3s 3c 4h 6d
        8s 9h Ks]
    stock: 5c Ah Kd 4s 6s Jc 7s 10c 3h 4c 7c 10s 2s 9s 8h
    moves: [discard Jh, draw, discard 9c, draw, discard 5s, draw, discard 9h, draw, discard 7d, draw, discard Jd, draw,
      discard 9d, draw, discard 6d, eat, discard Kc, draw, discard 6s, draw, discard Kh, eat, discard 4h, draw, discard
        4s, draw, discard 5h, eat, discard Jc, draw]
- id: coach-396-21
  ask: best-lay
  themes: [chot-an-toan, safe-chot]
  level: medium
  record:
    hands: [Ad 2c 3c 6c 8h 9d 9c 10s Jh Kh, Ac 4c 5d 7h 7d 7c 8s 10c Js, 2d 3h 3s 4s 5c 6h 7s 9h Kc]
    stock: Kd 2h Ks Qh Jd 9s 5h Jc 5s 10h 8d
    moves: [discard 10s, draw, discard 4c, draw, discard Kc, draw, discard 6c, draw, discard Js, draw, discard Jd, draw,
      discard Ks, draw, discard Kd, draw, discard Jc, draw, lay 9d 9s 9c, discard Kh, draw]
- id: coach-431-27
  ask: best-lay
  themes: [chot-an-toan, safe-chot]
  level: medium
  record:
    hands: [2c 3h 4h 4s 4c 6h 6s 9c Jh Kh, 5s 6d 7d 7c 10h 10c Jd Qs Kd, Ah Ad As 2h 3d 5h 6c 10d Ks, 5d 5c 8d 8c 9h Js
        Jc Qh Qd]
    stock: 7h Kc 4d 2s 3c Qc 10s 8s 2d 9s 7s 3s Ac 9d 8h
    moves: [discard 9c, draw, discard Qs, draw, discard 10d, draw, discard 9h, draw, discard 3h, draw, discard 6d, draw,
      discard 6c, draw, discard 10s, draw, discard Kh, draw, discard 5s, draw, discard 9s, draw, discard Qh, draw, lay
        4h 4s 4c, discard Jh, draw]
- id: coach-465-37
  ask: best-lay
  themes: [doc-bai, third-card]
  level: medium
  record:
    hands: [2d 2s 4h 5c 8d 9h 9d 9c 10h 10d, Ah 4s 5h 6h 6d Qh Qd Kh Ks, 3d 4c 5s 7s 10s Js Qs Qc Kd, As Ac 2h 3h 7h 7d
        10c Jh Kc]
    stock: 7c 8h 3c 3s 2c 5d 6c 8s 4d 8c 9s Ad Jc 6s Jd
    moves: [discard 5c, draw, discard 7c, draw, discard Kd, draw, discard Kc, draw, discard 4h, eat, discard 6d, draw,
      discard Qc, draw, discard Jh, eat, discard 9c, draw, discard 6c, draw, discard 3d, eat, discard 10c, draw, discard
        4d, draw, discard 8c, eat, discard 7s, eat, discard 5d, draw, discard 9s, draw, lay 4h 5h 6h, discard Ks, eat]
- id: coach-482-39
  ask: best-lay
  themes: [doc-bai, third-card]
  level: medium
  record:
    hands: [Ah 4h 4s 5h 5c 6s 7c Qc Kh Ks, Ac 3h 4c 6h 7d 10d 10c Js Qh, Ad As 2s 4d 7h 9h 10h Jh Kc, 2d 3d 6d 7s 8s 9d
        9s Qd Qs]
    stock: Jc Jd 6c 2h 9c 8c 10s 3c 2c 3s 8h 5d 5s 8d Kd
    moves: [discard Qc, draw, discard Qh, eat, discard 4d, eat, discard 9d, draw, discard Jd, eat, discard 7d, draw, discard
        6c, draw, discard 6d, draw, discard 6s, draw, discard 6h, draw, discard 10s, eat, discard 2h, draw, discard 4s,
      draw, discard 3h, draw, discard 7h, draw, discard 8h, draw, lay 5h 5d 5c, discard 7c, draw, lay Jd Js Jc, send 5s
        to 5h, discard 10c, draw]
- id: coach-501-35
  ask: best-lay
  themes: [chot-an-toan, safe-chot]
  level: medium
  record:
    hands: [2d 3h 3s 6h 9s 10c Jd Qd Kh Ks, Ac 4s 5s 7h 7d 8d 8s 9c Kd, 3c 5h 6d 7c 8c 10s Jc Qh Qc, Ad As 4c 6c 8h 9h
        10h Jh Qs]
    stock: 2c 9d Kc 5c 3d 2h Js 2s 7s 10d 5d 4h 4d Ah 6s
    moves: [discard 10c, draw, discard Kd, draw, discard 9d, draw, discard Qs, draw, discard 9s, draw, discard 9c, eat,
      discard 10s, draw, discard Kc, eat, discard 5c, draw, discard Js, draw, discard Jc, draw, discard 7s, draw, discard
        6h, draw, discard 8s, draw, lay 7c 8c 9c, discard Qc, draw, lay 8h 9h 10h Jh, send 6c to 7c, discard 4c, draw]
- id: coach-509-30
  ask: best-lay
  themes: [chot-an-toan, safe-chot]
  level: medium
  record:
    hands: [Ad 2c 3h 3s 5d 6s 8s 9c 10h Js, 2h 2d 4c 5s 6h 7d 7s 9h Kd, Ah 4d 4s 10s Jh Jc Qd Qc Kc, As Ac 2s 3d 6c 7c
        10d 10c Qh]
    stock: 9d Kh 5h Ks Qs 5c 8c 9s 8h 3c Jd 8d 6d 4h 7h
    moves: [discard Js, draw, discard Kd, draw, discard Qd, draw, discard Qh, draw, discard Ks, draw, discard Qs, draw,
      discard 10s, eat, discard 5h, draw, discard 10h, draw, discard 6h, draw, discard 8h, draw, discard 7c, eat, discard
        5d, draw, discard Jd, eat, discard 5c, draw]
- id: coach-525-20
  ask: best-lay
  themes: [chot-an-toan, safe-chot]
  level: medium
  record:
    hands: [Ac 3d 3c 5s 6c 7d 8h 9s 10s Kh, 2h 2d 3s 4s 5d 7s 8d Jc Kd, Ah As 2c 4c 6d 9h 9c 10c Qd]
    stock: Qc Qh Qs 6s Jh 8c Kc Js 10d 5c Ks
    moves: [discard 8h, draw, discard Kd, draw, discard 6d, draw, discard Qs, draw, discard 8d, draw, discard Qd, draw,
      discard Kh, draw, discard 5d, draw, discard Qh, draw, discard 10s, draw]
- id: coach-546-26
  ask: best-lay
  themes: [chot-an-toan, safe-chot]
  level: medium
  record:
    hands: [Ah As Ac 5h 6d 6s 7d 9h Jd Js, 3d 4c 5s 6h 8s 9c 10s Qd Ks, 2s 3h 3c 4d 5c 8c 10h Jc Qh]
    stock: 2d 7c 4s Ad Qc 9s 2h 10c 4h 6c 10d
    moves: [discard 9h, draw, discard 6h, draw, discard Jc, eat, discard 5h, draw, discard Qd, draw, discard 4d, draw,
      discard Qc, draw, discard Ks, draw, discard Ad, eat, discard 6s, eat, discard 9c, eat, discard Qh, draw, discard
        10c, draw]
- id: coach-587-34
  ask: best-lay
  themes: [doc-bai, third-card]
  level: medium
  record:
    hands: [Ac 2s 3h 4d 5h 10h Jd Qs Ks Kc, Ah 7s 7c 8s 10d 10c Jh Js Qd, 2d 2c 4h 4c 5s 6c 7h 8h Kd, As 3d 3s 4s 6h 8d
        9h 10s Qc]
    stock: Jc Kh 9d 9c 5d 6d 6s 5c 7d Qh Ad 3c 8c 9s 2h
    moves: [discard Jd, eat, discard Qd, draw, discard 5s, eat, discard Qc, draw, discard Qs, draw, discard Ah, draw,
      discard Kd, draw, discard 10s, draw, discard 10h, eat, discard 9d, draw, discard Jc, draw, discard 9h, draw, discard
        2s, draw, discard Qh, draw, discard 9c, draw, lay 3d 3s 3c, lay 5d 5s 5c, discard 8d, eat]
- id: coach-612-34
  ask: best-lay
  themes: [chot-an-toan, safe-chot]
  level: medium
  record:
    hands: [Ac 2s 3h 4s 5h 5s 6s 8d Ks Kc, As 3c 4c 7d 8s 9h 9d Jh Js, Ad 3d 4h 7s 10d Qh Qd Qs Kh, 2c 4d 5d 8h 8c 9c
        10s Jd Qc]
    stock: 7h 6d 2h 10h 6h 3s Jc Kd Ah 5c 9s 7c 2d 6c 10c
    moves: [discard 8d, eat, discard 8s, draw, discard Kh, draw, discard Jd, draw, discard Ac, draw, discard Js, draw,
      discard 10d, draw, discard 10s, draw, discard Kc, draw, discard Kd, draw, discard 7s, draw, discard 8h, draw, discard
        Ks, draw, lay 7d 8d 9d, lay 9h 10h Jh, discard 7c, draw, lay Ad 2d 3d, lay Qh Qd Qs, discard 7h, draw]
- id: coach-630-32
  ask: best-lay
  themes: [chot-an-toan, safe-chot]
  level: medium
  record:
    hands: [Ah 2h 3d 3s 5c 6c 9h 10d Qs Kd, Ad 4c 7d 8h 8s 10h Jh Qh Kc, 2d 6h 7h 8c 9s 10c Jc Qd Kh, 3h 3c 4h 5h 5d 7c
        8d Jd Qc]
    stock: As 2s Ac 6d 4d 5s 10s Ks 9d 4s 6s 2c 9c 7s Js
    moves: [discard Kd, draw, discard Kc, draw, discard 9s, draw, discard Qc, draw, discard Qs, draw, discard 7d, draw,
      discard Kh, draw, discard Jd, draw, discard Ks, draw, discard 9d, draw, discard Qd, draw, discard 10s, draw, discard
        10d, draw, lay 10h Jh Qh, discard 9c, eat, lay 8c 9c 10c Jc, discard 7h, draw]
- id: coach-637-29
  ask: best-lay
  themes: [chot-an-toan, safe-chot]
  level: medium
  record:
    hands: [2h 3d 4h 5h 5d 6h 7h 9d Jd Kc, 2d 4s 5s 5c 8s 8c 9h 10h 10s, Ah Ad 3s 3c 6d 7s 8h 8d Jc, As Ac 2c 4d 6s Js
        Qd Qs Kh]
    stock: Qc 3h 10d Ks Qh 7c 6c Kd Jh 4c 7d 9s 10c 9c 2s
    moves: [discard Kc, draw, discard 2d, draw, discard Jc, draw, discard Kh, draw, discard Ks, draw, discard 9h, draw,
      discard 8d, draw, discard 4d, eat, discard 2h, draw, discard Kd, draw, discard Jh, draw, discard Qs, draw, discard
        Jd, draw, lay 8s 9s 10s, discard Qh, draw]
- id: coach-648-33
  ask: best-lay
  themes: [gui]
  level: hard
  record:
    hands: [Ad 3h 4d 4c 5d 6s 8d 9d Jc Qh, Ac 2d 3c 5s 5c 6c 8h 10c Ks, 2s 2c 3d 6h 7s 10h 10s Jd Kd, 2h 4h 4s 7h 8s 8c
        9s 10d Kc]
    stock: 5h Kh Ah Jh Qc 9h Qd 3s 7d Qs As 6d Js 9c 7c
    moves: [discard Jc, draw, discard Ks, draw, discard 7s, eat, discard 10d, eat, discard Qh, draw, discard 10c, eat,
      discard 6h, draw, discard Kc, draw, discard Qc, draw, discard 6c, draw, discard Kh, draw, discard Jh, draw, discard
        6s, draw, discard Qs, draw, discard 3d, draw, lay 7s 8s 9s, discard 4s, eat]
- id: coach-700-32
  ask: best-lay
  themes: [chot-an-toan]
  level: hard
  record:
    hands: [Ac 2s 2c 4s 6c 7c 10c Jh Jd Qh, Ah As 6s 7h 7d 7s 9d Js Qc, 3d 5h 6d 8d 9c Jc Qd Kh Kd, 3h 3s 4h 4d 5c 8h
        8c 9s 10h]
    stock: 2h 5s 10s Ks 3c Ad 9h Kc 5d 10d 2d 6h 8s 4c Qs
    moves: [discard 10c, draw, discard Js, draw, discard 3d, eat, discard 9s, draw, discard 10s, draw, discard 9d, draw,
      discard 3c, draw, discard Ad, draw, discard Qh, draw, discard Qc, draw, discard Kd, draw, discard 10d, draw, discard
        4s, draw, lay 7h 7d 7s, discard Ks, draw, lay 5h 5d 5s, discard Kh, draw]
- id: coach-708-25
  ask: best-lay
  themes: [chot-an-toan, safe-chot]
  level: medium
  record:
    hands: [Ah Ac 2h 3c 4d 6d 9c 10h 10d Qs, 3h 5d 6c 7s 8s 9h 9d 10c Qd, As 2d 4s 4c 5c 8d 9s Jc Kc]
    stock: 8c 3d Ad 10s 8h 6h Kh 3s Jd 7d 5s
    moves: [discard 9c, eat, discard 6c, eat, discard 9s, draw, discard Qs, draw, discard 10c, draw, discard 8d, draw,
      discard 8c, draw, discard 8h, draw, discard 6h, draw, discard Kh, draw, discard 8s, draw, lay 4c 5c 6c, discard
        Kc, draw]
- id: coach-711-33
  ask: best-lay
  themes: [chot-an-toan, safe-chot]
  level: medium
  record:
    hands: [3h 4c 5h 9d 9s 10c Jc Qh Qc Ks, Ac 4s 8h 8d 8s 9c 10h Jd Qs, Ah As 2s 5d 6s 7s 9h 10s Jh, 2c 3s 4d 5s 5c 6h
        7d 10d Kc]
    stock: Qd 7h 3c 2h 7c 8c 6d 4h 6c Js 2d Kd Kh Ad 3d
    moves: [discard 4c, draw, discard 9c, draw, discard 10s, draw, discard Kc, eat, discard Qh, eat, discard Jd, draw,
      discard Jh, draw, discard 10d, draw, discard Ks, draw, discard 10h, draw, discard 4h, draw, discard 7d, draw, discard
        Js, draw, discard 6d, draw, discard Kd, draw, lay 5c 6c 7c, discard Kh, draw]
- id: coach-717-40
  ask: best-lay
  themes: [chot-an-toan, safe-chot]
  level: medium
  record:
    hands: [4s 5d 7s 8h 8d 8c 10h 10c Jc Kd, Ah As 2s 4h 8s 9d 9s 10s Kh, 2d 3s 5h 7d 9c Jd Js Qs Qc, Ac 3c 5c 6h 7c 9h
        10d Qd Kc]
    stock: 3d 2h 7h 6s Ks 3h 4c 6d 5s Ad Jh 2c 6c 4d Qh
    moves: [discard Kd, draw, discard Kh, draw, discard 9c, draw, discard Kc, draw, discard 5d, draw, discard Ks, eat,
      discard Jd, eat, discard 9h, eat, discard Jc, draw, discard 9d, draw, discard Qc, draw, discard 7c, draw, discard
        10c, draw, discard 2s, eat, discard 7d, draw, discard Jh, draw, lay 4s 5s 6s 7s, lay 8h 9h 10h, discard 8c, draw,
      lay 8s 9s 10s, lay Ah Ad As, discard 6c, draw]
- id: coach-996-43
  ask: best-lay
  themes: [chot-an-toan, safe-chot]
  level: easy
  record:
    hands: [As 4d 6s 8h 9s 9c Jd Qd Kh Kd, 2s 2c 3h 3d 5s 7s 8d Qs Kc, 2h 4h 4s 5h 5c 7c 8s 8c 9d, Ad 2d 5d 9h 10d 10s
        Jh Jc Ks]
    stock: Qh Qc Ah 3s 3c 10c 7h 6d 7d 6h 10h 4c Ac Js 6c
    moves: [discard 8h, draw, discard Kc, draw, discard Qc, draw, discard Ks, eat, discard 6s, eat, discard 8d, eat, discard
        9d, draw, discard 5d, draw, discard 4d, draw, discard 10c, draw, discard 7c, draw, discard 6d, draw, discard 7d,
      draw, discard 6h, eat, discard 5c, draw, discard 3s, draw, lay Kh Kd Ks, discard 9c, draw, lay 5s 6s 7s, discard
        Qs, draw, lay 4h 5h 6h 7h, lay 8d 8s 8c, send 4s to 5s, discard Js, eat]
- id: coach-1012-39
  ask: best-lay
  themes: [phom, safe-chot]
  level: easy
  record:
    hands: [2d 4h 7d 7c 10h 10d 10s Jc Qs Qc, 2h 2c 3c 4s 5c 6s 7h 8h Kh, Ad 5d 6h 6c 8s 9h 9c Jh Kd, As 3h 5s 6d 7s 9s
        10c Jd Qh]
    stock: 5h 8d Ks 4c Ac 3d Ah 4d Kc 3s 8c Qd 9d Js 2s
    moves: [discard 4h, draw, discard Kh, draw, discard 5d, draw, discard Ks, draw, discard 4c, eat, discard 2h, draw,
      discard Kd, draw, discard Qh, eat, discard Jc, draw, discard Ah, eat, discard Jh, draw, discard Jd, draw, discard
        Kc, draw, discard 8h, eat, discard 9h, draw, discard As, draw, lay 10h 10d 10s, lay Qh Qd Qs Qc, discard 7c, draw,
      lay 2c 3c 4c 5c, discard 9d, draw]
- id: coach-1016-29
  ask: best-lay
  themes: [chot-an-toan, safe-chot]
  level: medium
  record:
    hands: [Ad 2h 2d 2s 3d 8h 8s 9h Jd Qc, 4d 5s 5c 6d 6s 8d 9s Jh Ks, Ah Ac 4h 4s 5h 7h 8c Qs Kc, As 3s 4c 6h 9d 9c 10d
        Js Kh]
    stock: Jc 3c 2c 6c 7s 10s Kd 7c 7d 10c Qh 3h 5d 10h Qd
    moves: [discard Qc, draw, discard 9s, draw, discard Qs, draw, discard 6h, draw, discard 6c, eat, discard Ks, draw,
      discard 8c, draw, discard Kh, draw, discard Kd, draw, discard 8d, draw, discard Kc, draw, discard Js, draw, discard
        Qh, draw, lay 5c 6c 7c, discard Jh, draw]
- id: coach-1019-20
  ask: best-lay
  themes: [chot-an-toan]
  level: medium
  record:
    hands: [Ah 3h 5c 6s 10h 10c Jd Qs Qc Kd, 3s 4d 5h 8h 8s 9h 9d Jc Qd, Ad Ac 2d 2s 3d 4c 6c 8d 9s]
    stock: 9c 2h Kh 3c Ks 8c 7s 7h 2c 10d Js
    moves: [discard 6s, draw, discard Qd, draw, discard 9s, draw, discard Jd, draw, discard Jc, draw, discard Ks, eat,
      discard 5c, draw, discard 5h, draw, discard 8d, draw, discard Qc, draw]
- id: coach-1025-35
  ask: best-lay
  themes: [chot-an-toan]
  level: hard
  record:
    hands: [2s 5c 8d 8s 10d 10c Jc Qh Qc Kc, Ah Ac 2h 3s 5h 9s Jh Js Ks, 3h 3d 4d 4s 6s 7c 9h 9d Kd, As 3c 6h 6d 6c 7d
        9c 10h Qd]
    stock: 7s Qs 5s Jd 2d 8h 7h 2c 4c 8c 5d Ad Kh 4h 10s
    moves: [discard Qh, draw, discard 5h, draw, discard Kd, draw, discard 9c, eat, discard 5c, draw, discard Ks, draw,
      discard Qs, draw, discard Qd, draw, discard 7h, draw, discard 3s, eat, discard 7c, draw, discard 7d, draw, discard
        10d, draw, discard 5d, draw, lay 3h 3d 3s, discard 9d, draw, lay 6h 6d 6c, send 3c to 3h, discard Kh, draw]
- id: coach-1040-30
  ask: best-lay
  themes: [chot-an-toan]
  level: hard
  record:
    hands: [As 2s 4c 5c 6c 8h 10d Qh Qd Kh, Ad 3h 4h 5h 7s Jh Js Qs Kd, 2c 3s 4s 5s 6h 7c 8s 8c 10c, Ac 3d 6d 7h 7d 9d
        10s Jc Ks]
    stock: Qc 5d 2h 4d 10h 9c 8d Jd 2d 9s 6s Kc Ah 9h 3c
    moves: [discard 8h, draw, discard Kd, draw, discard 6h, draw, discard Ks, draw, discard 4d, draw, discard Qc, draw,
      discard 5d, eat, discard Jc, draw, discard Kh, draw, discard 10h, draw, discard 8s, draw, discard 7h, draw, discard
        6s, draw, lay 3h 4h 5h, lay Jh Jd Js, discard Kc, draw]
- id: coach-1041-41
  ask: best-lay
  themes: [chot-an-toan]
  level: hard
  record:
    hands: [Ad 2d 3d 3c 9h 10c Jc Qc Kh Kc, Ah 3h 6h 6d 7s 8s 9s 9c Qh, As 4h 5s 8c 10h 10s Jh Jd Kd, Ac 2h 4s 5h 5d 7h
        9d 10d Qd]
    stock: 5c 7c 6s 6c 2s Ks 2c 8h 4c Qs Js 3s 8d 7d 4d
    moves: [discard Kh, draw, discard 5c, draw, discard 4h, draw, discard 2h, draw, discard 9h, eat, discard 7s, draw,
      discard 5s, eat, discard 7h, draw, discard Ks, draw, discard 3h, draw, discard Kd, draw, discard Ac, draw, discard
        Qs, draw, discard Ah, draw, lay As 2s 3s, discard 7c, draw, lay 8d 9d 10d, lay 5h 5d 5s, send 4s to As, discard
        Qd, draw, lay Ad 2d 3d, lay 10c Jc Qc Kc, send 7d to 8d, discard 6c, eat]
- id: coach-1047-20
  ask: best-lay
  themes: [chot-an-toan, safe-chot]
  level: medium
  record:
    hands: [As 3d 5h 5s 7d 10d Jh Qd Ks Kc, 3h 6d 6s 7h 7s 8s 9h Qc Kd, 2h 2s 3s 4c 5c 8h 9c Js Qh]
    stock: 5d 4s 4h 10h 9s 7c Jc Kh 4d Qs Ad
    moves: [discard Jh, draw, discard 3h, draw, discard 9c, draw, discard As, draw, discard 10h, draw, discard 2h, draw,
      discard 3d, draw, discard 9h, draw, discard 4c, draw, discard 4h, draw]
- id: coach-1081-32
  ask: best-lay
  themes: [chot-an-toan, safe-chot]
  level: medium
  record:
    hands: [Ah 2s 5c 7s 8h 8s 8c Jh Js Ks, 2h 2d 3h 4c 5h 8d 9h Jd Jc, Ad 3c 4d 6h 6d 7d 10c Qc Kh, Ac 3s 4s 5d 7h 9c
        10h 10d Kc]
    stock: 9d 6s Qd 9s Qs 7c 3d 10s Qh As 6c 5s 2c Kd 4h
    moves: [discard 5c, draw, discard 5h, draw, discard Kh, draw, discard Kc, draw, discard 7s, draw, discard Qs, draw,
      discard Qc, draw, discard 9c, draw, discard Ks, draw, discard Qh, draw, discard 7d, draw, discard 7h, draw, lay
        9s 10s Js, lay 8h 8s 8c, discard Jh, eat, lay Jh Jd Jc, send 8d to 8h, discard 9h, draw]
- id: coach-1088-29
  ask: best-lay
  themes: [chot-an-toan, safe-chot]
  level: medium
  record:
    hands: [2h 3h 4c 5h 7h 8s 8c Jd Qc Kd, Ah 3s 4s 7c 9s 9c 10s Jc Qd, Ad 2s 6d 6s 7d 9h 10h 10c Js, 2d 2c 3c 5d 7s 8h
        8d 9d Qs]
    stock: 4d 5c Kc 3d Ks 10d 6c As Kh Ac Qh 4h 6h 5s Jh
    moves: [discard 4c, draw, discard Qd, draw, discard Js, draw, discard 5d, draw, discard Jd, draw, discard Ks, draw,
      discard 9h, draw, discard Kc, draw, discard Kd, draw, discard Kh, draw, discard 5c, draw, discard Qs, draw, lay
        2h 3h 4h 5h, discard Qc, draw, discard Jc, draw]
- id: coach-1095-31
  ask: best-lay
  themes: [chot-an-toan, safe-chot]
  level: medium
  record:
    hands: [Ac 2d 2c 6d 6s 10s Jd Qh Qd Qs, As 3d 4d 4s 7h 8h 8s 10d 10c, Ah 2h 4h 6h 8d 9h Jh Kd Ks, 3s 3c 5c 6c 7d 9c
        Js Jc Kc]
    stock: 4c 5h 5s Qc 2s Kh Ad 10h 3h 7c 8c 9s 5d 7s 9d
    moves: [discard Jd, draw, discard 3d, draw, discard 8d, draw, discard 7d, draw, discard 10s, eat, discard As, draw,
      discard Ks, draw, discard Js, draw, discard 6s, draw, discard 8s, draw, discard Kd, eat, discard Jc, draw, discard
        7c, draw, discard 8c, draw, lay Ah 2h 3h 4h 5h 6h, discard Jh, draw]
- id: coach-1103-24
  ask: best-lay
  themes: [chot-an-toan, safe-chot]
  level: medium
  record:
    hands: [As 2c 3d 3c 4c 6s 7h 8c 9d Js, Ah 2h 4h 5s 6d 7s 10h 10s Jd, 3h 5h 6h 9h Qh Qd Qs Kh Kc, Ac 2d 3s 5d 5c 7c
        9s Jh Kd]
    stock: 8h 6c 9c 2s 10d 8s Qc 4d 10c Ks 7d 8d 4s Ad Jc
    moves: [discard 9d, draw, discard 6d, draw, discard 9h, draw, discard Jh, draw, discard Js, draw, discard Jd, draw,
      discard 8s, draw, discard 9s, draw, discard 7h, draw, discard 8h, draw, discard 3h, draw, discard 7d, draw]
- id: coach-1117-28
  ask: best-lay
  themes: [chot-an-toan, safe-chot]
  level: medium
  record:
    hands: [As 2s 5d 6d 6s 9d 9s 9c Jc Qd, 2c 3d 5h 7h 7s 8c 9h Qh Kd, Ac 4d 5s 6h 8h 8d 10d Js Qs, 2h 2d 3c 5c 6c 7d
        7c Jh Ks]
    stock: Ad Qc 3h Kh Jd Kc Ah 8s 3s 4c 10c 10h 4h 4s 10s
    moves: [discard Qd, draw, discard Kd, draw, discard 5s, draw, discard Jh, draw, discard Kh, draw, discard Qh, eat,
      discard Js, draw, discard Kc, draw, discard Jc, draw, discard Jd, draw, discard 10d, draw, discard Ks, draw, discard
        10c, draw, discard 10h, draw]
- id: coach-1136-30
  ask: best-lay
  themes: [chot-an-toan]
  level: medium
  record:
    hands: [As Ac 2d 3h 3c 4s 7c 9h Kd Ks, 3s 5s 6d 7h 7s 8s 8c 10h Qs, Ah 2h 4d 5c 9s 9c 10d 10c Qc]
    stock: 2c 8h Qd 8d Qh 10s 3d Jc Jh Js 4h
    moves: [discard 9h, draw, discard 6d, draw, discard 5c, draw, discard 7c, eat, discard 2c, draw, discard 9c, draw,
      discard 4s, eat, discard 10h, eat, discard 4d, draw, discard 10s, draw, discard 3d, draw, discard 9s, draw, discard
        Ks, draw, lay 3s 4s 5s, lay 7h 7s 7c, discard 8s, eat]
- id: coach-1138-34
  ask: best-lay
  themes: [chot-an-toan]
  level: medium
  record:
    hands: [As 3h 5c 6c 7h 7c 9s Jd Jc Qc, Ad 2d 3c 4c 5h 5d 5s 10d Ks, 2s 3d 4d 6s 7d 7s 9c Qh Qd, Ac 3s 4s 8h 9h 10s
        Js Kh Kd]
    stock: Jh 6d 8s 6h 10c 9d 8d Qs 8c 4h 2h 2c Kc 10h Ah
    moves: [discard 9s, draw, discard Ks, draw, discard 2s, eat, discard Ac, draw, discard 8s, draw, discard Jh, draw,
      discard 3d, draw, discard Kh, draw, discard 8d, draw, discard Qs, eat, discard 4d, draw, discard Kd, draw, discard
        As, draw, discard 3c, draw, lay Qh Qd Qs, discard 2c, draw, lay 2s 3s 4s, discard 9h, draw]
- id: coach-1151-30
  ask: best-lay
  themes: [chot-an-toan, safe-chot]
  level: medium
  record:
    hands: [As 3h 4s 4c 6s 7c 8d 9h 10h Jh, 2s 4h 6d 7d 7s 8s 9c Qh Qs, 2c 3d 3c 5s 6h 9d 9s 10c Ks, 5c 8c 10s Jd Js Jc
        Qd Kd Kc]
    stock: 2h Ah 7h 2d 4d 3s 5h Kh Ac 10d 5d 6c Qc Ad 8h
    moves: [discard 7c, eat, discard 9c, eat, discard Ks, eat, discard 5c, draw, discard 8d, draw, discard 8s, draw, discard
        10c, draw, discard 10s, draw, discard 6s, draw, discard 6d, draw, discard 5s, draw, discard 8c, draw, discard
        3h, draw, discard 10d, draw, discard 5d, draw]
- id: coach-1161-40
  ask: best-lay
  themes: [chot-an-toan, safe-chot]
  level: medium
  record:
    hands: [Ac 2h 2c 4c 7s 8h 8d 8s 10s Ks, As 2d 2s 3s 5s 8c 9d Js Qs, Ah Ad 4h 4d 4s 5h 6s 10d 10c, 3d 5c 6h 6d 7c 9s
        Qd Qc Kh]
    stock: Kd 3h 9h 3c 9c Jc 5d Kc 6c Qh Jd Jh 7d 10h 7h
    moves: [discard Ks, eat, discard 9d, draw, discard Kd, draw, discard 7c, draw, discard 9h, draw, discard 8c, draw,
      discard 6s, eat, discard Kh, draw, discard 7s, draw, discard 3c, draw, discard Kc, draw, discard 9s, eat, discard
        8h, draw, discard Qh, draw, discard 5h, draw, lay 6h 6d 6s 6c, discard 5c, draw, lay 8s 9s 10s, discard 8d, draw,
      lay As 2s 3s, lay Js Qs Ks, discard 10h, eat]
- id: coach-1165-26
  ask: best-lay
  themes: [chot-an-toan, safe-chot]
  level: medium
  record:
    hands: [As 2h 3c 4s 4c 6h 9d 9s 10c Qs, 3s 5h 6s 7d 7s 8c 9c 10s Kc, Ah 2d 2c 5s 7h 8s 10d Qd Kd, Ac 2s 7c 8h 10h
        Js Jc Qh Kh]
    stock: 4d Jh Ad 3h 6d Qc Jd 9h 5d 4h 3d 5c 8d 6c Ks
    moves: [discard 10c, eat, discard 5h, draw, discard 8s, draw, discard 8h, draw, discard 6h, draw, discard 10s, draw,
      discard 7h, draw, discard 7c, draw, discard 9s, draw, discard 9h, draw, discard 5s, draw, discard Js, draw, discard
        Qs, draw]
- id: coach-23-30
  ask: best-lay
  themes: [chot-an-toan, safe-chot]
  level: medium
  record:
    hands: [3h 4h 5c 6h 9s 10c Jh Js Qd Kh, 3c 5h 7d 7s 8c 9d 10d Qh Qs, Ah Ad 2h 2d 5s 6s Jd Jc Kd, Ac 2c 3d 5d 6d 7h
        8d Ks Kc]
    stock: 9c 9h 2s 4c As 4d 10s Qc 6c 8s 8h 7c 3s 10h 4s
    moves: [discard Qd, eat, discard 8c, draw, discard Kd, eat, discard 7h, draw, discard 10c, draw, discard 5h, draw,
      discard 9c, draw, discard 8d, draw, discard 5c, draw, discard 3c, draw, discard 4c, draw, discard 3d, draw, discard
        Kh, draw, discard 8h, draw, discard 7c, draw]
- id: coach-275-20
  ask: best-lay
  themes: [chot-an-toan, safe-chot]
  level: medium
  record:
    hands: [Ad 4h 5h 5s 7d 8c Jh Jd Js Jc, 3s 4c 5d 6s 8d 9c 10d Kd Kc, 2h 2s 3d 3c 6d 7h 7c Qd Qs]
    stock: 3h 2d Ks 9h 9s 4d 10c Ah 10s As 8h
    moves: [discard 8c, draw, discard 6s, draw, discard 6d, draw, discard 7d, draw, discard 8d, draw, discard 9s, draw,
      discard Ks, eat, discard 10d, draw, discard 10c, draw, discard 5s, draw]
- id: coach-294-36
  ask: best-lay
  themes: [chot-an-toan, safe-chot]
  level: medium
  record:
    hands: [2c 4d 6c 7h 9d 10d 10c Jc Qd Qc, 3s 5d 5s 5c 8h 9h Js Qh Kc, Ac 2d 4h 6s 7d 8d 10h Kh Ks, Ah 3h 3d 4s 6h 7s
        7c Jh Jd]
    stock: Kd Qs Ad 9s 2s 8c 4c As 5h 8s 10s 9c 3c 2h 6d
    moves: [discard 7h, eat, discard Js, draw, discard 10h, draw, discard Qs, eat, discard 6c, draw, discard 3s, draw,
      discard 9s, draw, discard 6h, draw, discard 4d, draw, discard Qh, draw, discard 6s, draw, discard Jd, eat, discard
        2c, draw, discard 4c, draw, discard 10s, draw, discard Jh, draw, lay 9d 10d Jd, lay Qd Qs Qc, discard Jc, draw]
