phom: 1
source: {en: 'Mined from self-play and judged by the coach, with scripts/mine_puzzles.py.', vi: 'Do huấn luyện viên chọn
    ra từ các ván máy tự đánh, bằng scripts/mine_puzzles.py.'}
puzzles:
- id: coach-77-28
  ask: safest-chot
  themes: [chot-an-toan, safe-chot]
  level: medium
  record:
    hands: [Ad 2s 3h 4s 5s 6d 7h 7s Jd Ks, As Ac 4h 4d 4c 6c 8s 9h Kh, 2h 3d 3c 5d 6s 10s Jh Js Qc, Ah 2d 5h 5c 8h 10h
        10d Qd Kd]
    stock: Kc 8c Qh 7c 8d 9c Jc Qs 9s 2c 3s 9d 10c 6h 7d
    moves: [discard Jd, draw, discard 9h, draw, discard Qc, draw, discard 2d, draw, discard Ks, eat, discard 8s, draw,
      discard 6s, draw, discard 9c, draw, discard Jc, draw, discard Qs, eat, discard Jh, eat, discard 8h, draw, discard
        9s, draw, discard 6c, draw]
- id: coach-154-24
  ask: safest-chot
  themes: [chot-an-toan, safe-chot]
  level: medium
  record:
    hands: [2s 6d 7h 7d 8d 8s 8c Jh Jd Ks, 3d 4d 5h 5c 6h 7s 8h 9d Kc, Ac 2d 4s 4c 9h 10d Js Qc Kd, Ad 2c 3s 3c 5s 7c
        9s 10c Jc]
    stock: 5d 10h Qd Ah Kh 6c Qs 2h Qh 9c As 6s 10s 4h 3h
    moves: [discard Ks, draw, discard 9d, draw, discard Kd, draw, discard 7c, eat, discard 2s, draw, discard Kc, draw,
      discard Kh, draw, discard Qd, draw, discard Qs, draw, discard 7s, draw, discard Js, draw, discard 9s, draw]
- id: coach-162-18
  ask: safest-chot
  themes: [chot-an-toan, safe-chot]
  level: medium
  record:
    hands: [2c 3d 3s 4s 5s 6s 7c 8c 9d Ks, Ad 2d 3c 4c 8s 10d 10c Jd Kc, Ac 3h 5c 7d 9s 10h Jh Qh Kh]
    stock: Js 8d 4h 2h Jc Qc Qd 6d 7s Ah 9h
    moves: [discard Ks, draw, discard Kc, draw, discard 9s, draw, discard 9d, eat, discard Js, draw, discard Ac, draw,
      discard Jc, draw, discard 8s, draw, discard Qd, draw]
- id: coach-165-26
  ask: safest-chot
  themes: [chot-an-toan, safe-chot]
  level: medium
  record:
    hands: [Ac 3s 4c 6h 6d 8c 9c 10d Qh Kh, 2c 3c 4h 4s 6c 8h 10c Jc Kc, Ad As 3d 4d 7h 9d 9s Kd Ks]
    stock: 2s 6s Js 5c 7c 10s 3h Qc 7s 7d 10h
    moves: [discard 10d, draw, discard 8h, draw, discard 7h, draw, discard Js, draw, discard Kc, eat, discard 6s, eat,
      discard 4c, eat, discard 4h, draw, discard 7c, eat, discard 3s, eat, discard 10c, draw, discard 10s, draw, discard
        3h, draw]
- id: coach-168-20
  ask: safest-chot
  themes: [chot-an-toan, safe-chot]
  level: medium
  record:
    hands: [3h 3d 4d 5h 7d 8c 9h Qc Kh Kd, As 5c 6d 6s 7h 9d Js Jc Qs, Ah 2s 5d 5s 6c 7s 7c 10s Ks]
    stock: 2c Jh 2d 2h 10h 8h 6h Ad 3c Kc 9s
    moves: [discard 9h, draw, discard 5c, eat, discard Ks, eat, discard 7d, draw, discard 2c, draw, discard 10s, draw,
      discard 5h, draw, discard 9d, draw, discard 8h, draw, discard 8c, draw]
- id: coach-185-22
  ask: safest-chot
  themes: [chot-an-toan, safe-chot]
  level: medium
  record:
    hands: [Ad As 3h 8d 10d 10s 10c Js Ks Kc, 3d 3c 4s 4c 7h 7c 8s 9c Qd, 4d 5s 6c 7d 9d Jh Qh Qc Kd]
    stock: Kh 9s 5h Jc 6h 6d 3s 5d 2s 5c 8c
    moves: [discard 8d, draw, discard Kh, eat, discard 6c, draw, discard 3h, eat, discard Qd, draw, discard Kd, eat, discard
        Js, draw, discard 8s, draw, discard Qc, draw, discard 9s, draw, discard Jc, draw]
- id: coach-192-26
  ask: safest-chot
  themes: [chot-an-toan, safe-chot]
  level: medium
  record:
    hands: [Ad As 2d 2s 3h 4c 5s 7c 9s Jh, 5h 6h 7d 8d 10c Js Qh Qs Qc, 5d 6s 6c 8c 9h 9d 9c 10h Ks, Ac 2h 4h 5c 6d 7h
        8h Jc Kh]
    stock: Ah 10s 4d Jd 2c 7s Qd Kd 8s 3d 4s 3c Kc 10d 3s
    moves: [discard Jh, draw, discard Js, draw, discard 5d, draw, discard 6d, draw, discard Jd, draw, discard 10c, eat,
      discard Ks, draw, discard Kh, draw, discard Qd, eat, discard 2c, draw, discard Kd, draw, discard Jc, draw, discard
        3h, draw]
- id: coach-210-22
  ask: safest-chot
  themes: [chot-an-toan, safe-chot]
  level: medium
  record:
    hands: [2d 2s 4d 4s 4c 6h 8h 9c Js Qh, 3h 3d 3s 7h 7s 9h 10c Qd Ks, Ac 2h 4h 5s 7d 8s 9s 10d Kh, 2c 5h 5c 6s 8c 10s
        Jd Qc Kd]
    stock: 6d 5d 6c 8d Ad Jc 7c As Jh Kc 10h Qs 3c 9d Ah
    moves: [discard Qh, draw, discard 10c, draw, discard Kh, draw, discard Qc, draw, discard Js, draw, discard Qd, draw,
      discard Jc, draw, discard 10s, draw, discard 9c, draw, discard Ks, draw, discard Kc, draw]
- id: coach-221-22
  ask: safest-chot
  themes: [chot-an-toan, safe-chot]
  level: medium
  record:
    hands: [Ad 3c 5h 7h 7c 10d Jc Qs Kd Kc, 4d 6h 6c 8c 9d 9c 10s Qc Ks, Ah As 3s 4h 4s 8h 8s Jd Qd, 2h 3h 3d 5c 8d 9h
        10h Js Qh]
    stock: Jh 7s Ac 2c 5d 6d 6s 5s 4c 2d Kh 10c 2s 9s 7d
    moves: [discard 10d, draw, discard Ks, draw, discard Qd, draw, discard Js, draw, discard Qs, draw, discard Qc, draw,
      discard Jd, draw, discard Qh, draw, discard Jc, draw, discard Jh, draw, discard 2d, draw]
- id: coach-229-28
  ask: safest-chot
  themes: [chot-an-toan, safe-chot]
  level: medium
  record:
    hands: [4h 4d 5c 6h 7h 7d 9h 10s Js Qs, 2d 4c 5s 6d 10c Qd Qc Kd Ks, Ad As 3s 3c 4s 8d 10d Jh Kc, Ac 3h 5h 7s 7c 8h
        8s 9d Jc]
    stock: 10h 8c Jd 6c Ah Qh 5d 3d 9s 2s 2h Kh 9c 6s 2c
    moves: [discard 5c, draw, discard 6d, draw, discard Jh, draw, discard Ac, draw, discard 9h, draw, discard 5s, eat,
      discard 3c, draw, discard Qh, draw, discard 7d, draw, discard Ah, eat, discard Kc, draw, discard 8h, eat, discard
        6c, draw, discard Kd, draw]
- id: coach-267-26
  ask: safest-chot
  themes: [chot-an-toan, safe-chot]
  level: medium
  record:
    hands: [Ac 2s 6h 6d 6c 10d 10s Qs Qc Kd, Ah 2h 2d 2c 3h Jh Jc Kh Ks, 3d 5d 5c 6s 7h 7d 8d Qd Kc, Ad As 3c 4s 5h 5s
        7c 9d 10h]
    stock: 9c 9h 3s 9s 10c 8h 4d 7s 8c Qh 8s 4h 4c Js Jd
    moves: [discard Kd, eat, discard 3h, draw, discard 9c, draw, discard 7c, draw, discard Ac, draw, discard Ah, draw,
      discard Kc, draw, discard 9d, draw, discard 4d, draw, discard 9s, draw, discard 3d, draw, discard Qh, eat, discard
        10s, draw]
- id: coach-268-26
  ask: safest-chot
  themes: [chot-an-toan, safe-chot]
  level: medium
  record:
    hands: [Ad 2c 4d 4c 6h 7h 7s 8c 9s 10s, As 3c 4s 6d 7d 9d 9c 10d Jc, 2d 3h 5d 9h 10h 10c Qh Qs Kd, Ac 3s 4h 5h 6c
        Jd Qd Kh Kc]
    stock: 7c Js 8h 5c 8d Qc 3d 8s 2s 5s 2h Ah Ks Jh 6s
    moves: [discard 8c, draw, discard 4s, draw, discard Kd, eat, discard 6c, draw, discard Ad, draw, discard As, draw,
      discard 8d, draw, discard 3s, draw, discard 10s, draw, discard 8s, draw, discard 5d, draw, discard Ac, draw, discard
        9s, eat]
- id: coach-273-22
  ask: safest-chot
  themes: [chot-an-toan, safe-chot]
  level: medium
  record:
    hands: [3s 3c 4h 4d 5s 6d 8d Jh Jc Kc, Ah 5h 6h 6c 7d 9d 10h Qh Qc, 2s 3h 3d 4s 5d 8s 9h Qs Ks, Ac 2h 4c 8c 9s 10d
        10c Jd Js]
    stock: 10s Qd 5c Ad Kd 9c 8h Kh 2d As 2c 7s 7c 7h 6s
    moves: [discard Kc, draw, discard Ah, draw, discard 9h, draw, discard 2h, draw, discard Ad, draw, discard Kd, draw,
      discard 2s, draw, discard Ac, draw, discard Kh, draw, discard 2d, draw, discard As, draw]
- id: coach-287-22
  ask: safest-chot
  themes: [chot-an-toan, safe-chot]
  level: medium
  record:
    hands: [2s 3h 4c 5c 6h 6s 9h 10c Jd Ks, 2d 2c 7d 7c 9s 10d Js Jc Qh, Ah 6d 7s 8s Qd Qc Kh Kd Kc]
    stock: 5h 3d 5s Qs 10s 4d 5d 3c 10h 9d 4h
    moves: [discard Jd, eat, discard Qh, eat, discard 6d, eat, discard 10c, draw, discard 5h, draw, discard 3d, draw,
      discard Ks, draw, discard Qs, draw, discard Ah, draw, discard 3h, draw, discard 5d, draw]
- id: coach-297-22
  ask: safest-chot
  themes: [chot-an-toan, safe-chot]
  level: medium
  record:
    hands: [3s 3c 4s 5s 6s 7d 10h Jd Js Qc, Ah 2h 2c 4c 6d 7c 9s 10s Jh, Ad 2s 5h 6h 6c 9d 10d Kd Ks, As 2d 5d 7h 8d 9h
        Qh Kh Kc]
    stock: 8c 7s 9c 8h 4d 3d Ac Qd Qs 4h 3h 8s 5c 10c Jc
    moves: [discard 10h, draw, discard Jh, draw, discard 7s, draw, discard 8d, draw, discard Qc, draw, discard 10s, draw,
      discard 2s, draw, discard 5d, draw, discard 7d, draw, discard Qs, draw, discard 6c, draw]
- id: coach-307-22
  ask: safest-chot
  themes: [chot-an-toan, safe-chot]
  level: medium
  record:
    hands: [3c 4s 4c 5s 6d 6s 7d Jc Qc Ks, Ad 2h 2s 5h 5c 8d 9c 10d Jd, As 2d 5d 7s 9s 10s Jh Qs Kh, 3h 3d 3s 4h 6h 6c
        9d 10h Qh]
    stock: 2c Js 7c 8c 10c Kc Ac 9h Qd 8s 4d 7h Kd Ah 8h
    moves: [discard Ks, draw, discard 9c, draw, discard 5d, draw, discard 9d, draw, discard 8c, draw, discard 8d, draw,
      discard 7s, draw, discard Ac, draw, discard 7d, draw, discard 10c, draw, discard As, draw]
- id: coach-325-26
  ask: safest-chot
  themes: [chot-an-toan, safe-chot]
  level: medium
  record:
    hands: [3h 3d 3c 6d 8d 8c 9h Jh Qh Kd, Ad 2d 4s 6h 7h 7c 8h 9c Kh, As 5d 5s 6s 7d 9d 9s Js Ks, 2h 2c 4d 10d 10s 10c
        Jc Qs Kc]
    stock: Jd 2s Ah 5h 5c 7s 4c 4h 10h Qd 3s 6c Ac Qc 8s
    moves: [discard Kd, draw, discard Kh, draw, discard Ks, draw, discard 4d, draw, discard 5h, eat, discard Jd, draw,
      discard 6s, draw, discard Qs, draw, discard 4c, draw, discard 4s, draw, discard 10h, eat, discard 7s, draw, discard
        Qd, draw]
- id: coach-344-22
  ask: safest-chot
  themes: [chot-an-toan, safe-chot]
  level: medium
  record:
    hands: [3h 3s 3c 5h 8s 9s 9c 10c Jd Kh, As 2h 2d 4c 6c 7h 7d 8h Ks, 4d 4s 6d 6s 8c 9h 10s Qc Kd, Ac 2s 2c 5s 7s Jh
        Js Jc Qd]
    stock: 8d 3d 6h Ah Ad 4h Kc 9d 7c 5d 10d Qs 10h Qh 5c
    moves: [discard Jd, draw, discard Ks, draw, discard 10s, draw, discard 6h, draw, discard Kh, draw, discard 8d, draw,
      discard Kd, draw, discard Kc, draw, discard 10c, draw, discard 8h, draw, discard 8c, draw]
- id: coach-370-18
  ask: safest-chot
  themes: [chot-an-toan, safe-chot]
  level: medium
  record:
    hands: [2h 4h 4d 4s 6s 7s 7c 8c Jd Js, 2c 3h 3d 3s 5s 6c 9h 9s Jh, 2d 4c 6h 7d 8d 9d 10d 10s Kd]
    stock: Ad Jc 5d Kc Qh Qs 7h Ac 3c 8s Kh
    moves: [discard 2h, draw, discard 6c, draw, discard Kd, draw, discard 5d, draw, discard Kc, draw, discard Qh, draw,
      discard Qs, draw, discard 5s, draw, discard Jc, eat]
- id: coach-391-24
  ask: safest-chot
  themes: [chot-an-toan, safe-chot]
  level: medium
  record:
    hands: [5d 5c 6s 7h 7c 9h 10h 10s Jh Qh, 2h 2s 3h 3d 3s 4h 7d 8c Ks, Ah Ac 3c 4d 7s 8h 9d Qc Kh, 2d 4c 5s 6h 8d 10c
        Qd Qs Kc]
    stock: 4s 6d 9s Kd Ad 8s Js 2c Jc 6c As 10d 5h Jd 9c
    moves: [discard 10s, draw, discard Ks, draw, discard Kh, draw, discard Kc, draw, discard Kd, draw, discard 8c, draw,
      discard Qc, eat, discard 10c, draw, discard Js, draw, discard 7d, draw, discard Jc, draw, discard 9s, draw]
- id: coach-397-22
  ask: safest-chot
  themes: [chot-an-toan, safe-chot]
  level: medium
  record:
    hands: [2d 4d 4c 5s 6d 6c 8c 9s Jd Kc, Ah Ac 5c 8d 10d Jc Qd Qs Kd, 4s 5h 5d 6h 8h 9h 9d 10h Jh]
    stock: Ks 2h 10c 3h 3c 7s 2c 7c Kh 9c Qc
    moves: [discard Kc, draw, discard 5c, eat, discard 4s, eat, discard Jd, eat, discard 8d, draw, discard 2h, draw, discard
        9s, draw, discard 3h, draw, discard 9d, draw, discard 2d, draw, discard Jc, draw]
- id: coach-997-22
  ask: safest-chot
  themes: [chot-an-toan, safe-chot]
  level: medium
  record:
    hands: [Ad 2d 3s 8d 8s 9h 9s 9c 10c Kc, Ac 3c 4c 5h 5s 6c 7h Js Qh, 4h 4d 4s 7d 8c 10d Jd Jc Qs, 2h 3h 5d 5c 6h 10h
        10s Jh Kh]
    stock: Ks 3d Qd As 8h Qc 2s 6d 7c Kd Ah 2c 9d 7s 6s
    moves: [discard 3s, draw, discard Qh, draw, discard 8c, draw, discard Qd, draw, discard Kc, draw, discard 6c, draw,
      discard Qs, draw, discard 6h, draw, discard 10c, draw, discard Ks, draw, discard Kd, draw]
- id: coach-1029-28
  ask: safest-chot
  themes: [chot-an-toan, safe-chot]
  level: medium
  record:
    hands: [Ad Ac 3d 4d 5s 6d 7h 7s 8h Kh, 2s 3h 3c 4c 6s 10h Kd Ks Kc, As 2h 2d 3s 9c 10c Jh Qd Qs, 4h 5h 7d 7c 8d 9d
        10s Js Qc]
    stock: Ah 2c 5c Qh 9s 9h 5d 8s 8c 6h Jc Jd 10d 6c 4s
    moves: [discard 6d, draw, discard 6s, draw, discard Jh, draw, discard Qc, draw, discard Qh, draw, discard 10h, draw,
      discard Qd, draw, discard 7c, eat, discard Kh, eat, discard 9s, eat, discard 10c, draw, discard 4h, draw, discard
        4d, draw, discard 6h, draw]
- id: coach-1038-20
  ask: safest-chot
  themes: [chot-an-toan, safe-chot]
  level: medium
  record:
    hands: [Ad 2h 2c 3c 5h 5s 6c 7h 7c 8d, Ah 3d 3s 8h 8s 9h 9c Jh Kh, 2d 3h 4c 5d 9s 10c Jc Qs Kd]
    stock: 2s 10s Js Qh Kc 6h Qc 5c 6d 8c 10h
    moves: [discard 8d, eat, discard Ah, draw, discard Kd, draw, discard 10s, draw, discard Kh, draw, discard 9s, draw,
      discard Kc, draw, discard 6h, draw, discard 5d, eat, discard Ad, draw]
- id: coach-1062-20
  ask: safest-chot
  themes: [chot-an-toan, safe-chot]
  level: medium
  record:
    hands: [2d 3c 4c 6d 7h Jh Jd Js Qd Kc, Ad 2s 3h 4h 5d 6c 8c Kd Ks, As Ac 3s 4d 8d 9s 9c 10d Qs]
    stock: Ah 3d 10s Qh 6h 2h 8s 5s Kh 7c 5h
    moves: [discard Kc, eat, discard 5d, draw, discard Qs, draw, discard Qd, draw, discard 10s, draw, discard 10d, draw,
      discard 7h, draw, discard 2s, eat, discard 8d, draw, discard 8s, draw]
- id: coach-1063-22
  ask: safest-chot
  themes: [chot-an-toan, safe-chot]
  level: medium
  record:
    hands: [Ad As 3d 3s 4h 6d 7c 8c 9d Kd, Ah Ac 2h 5s 7d 9h Jc Qc Ks, 2d 5c 7s 10h 10d Jh Jd Qs Kc, 2c 3h 3c 4d 5h 7h
        8d 9s 10c]
    stock: Kh 9c 6c 2s 6s 10s Qh 6h Js 4s 5d 8s Qd 8h 4c
    moves: [discard Kd, draw, discard Kh, draw, discard Qs, draw, discard 10c, draw, discard 9d, draw, discard Ks, draw,
      discard Kc, draw, discard Qh, draw, discard 8c, draw, discard Qc, draw, discard 9c, draw]
- id: coach-1066-26
  ask: safest-chot
  themes: [chot-an-toan, safe-chot]
  level: medium
  record:
    hands: [Ad Ac 4d 5d 7c 8s 9h Jc Qd Kh, 3d 5h 6h 6c 7s 9d 9c Js Qh, 2c 3h 4h 4s 5c 7h 10h 10s 10c, Ah 2h 3s 3c 4c 7d
        8h 8c Qc]
    stock: Jh Qs 8d As Ks 2d Kd 9s 5s 6d Jd 10d 2s Kc 6s
    moves: [discard Kh, draw, discard 7s, draw, discard 5c, eat, discard Qc, draw, discard Qd, draw, discard Qh, draw,
      discard 7h, draw, discard 7d, draw, discard Kd, draw, discard Jh, draw, discard Ks, draw, discard 8h, eat, discard
        Jc, draw]
- id: coach-1356-26
  ask: safest-chot
  themes: [chot-an-toan, safe-chot]
  level: medium
  record:
    hands: [As 3h 4s 5h 7h 7s 8c 9h 10s Jh, 2c 4c 5s 6h 6s 6c 7d 10d Qs, 2h 2d 2s 3d 5c 8h 8s Jd Qd, 3s 4h 6d 7c 9d 9c
        10c Js Kh]
    stock: Jc 4d 5d 3c 9s Qc Ks Qh Kd Ac 10h Kc Ah Ad 8d
    moves: [discard 8c, draw, discard Qs, draw, discard 5c, draw, discard 4h, eat, discard 10s, draw, discard Jc, draw,
      discard 9s, eat, discard 10c, draw, discard Qc, draw, discard Ks, draw, discard Qh, draw, discard Js, draw, discard
        Jh, draw]
- id: coach-1377-26
  ask: safest-chot
  themes: [chot-an-toan, safe-chot]
  level: medium
  record:
    hands: [Ah Ad 3d 3s 4h 4d 5c 6s 7c 8h, As 2h 5d 6d 6c 8c 10h Qs Kc, Ac 2c 4s 5s 6h 7h 7s 9c Jh, 5h 8d 9h 9s 10s Jd
        Qh Qd Ks]
    stock: Kh Jc Kd 4c 2s 3c 10d 10c Qc 3h 2d Js 8s 7d 9d
    moves: [discard 6s, eat, discard Kc, draw, discard 9c, eat, discard Ks, draw, discard Jc, draw, discard Kd, draw,
      discard Ac, draw, discard 10s, draw, discard 8h, draw, discard Qs, draw, discard 10c, draw, discard Jd, draw, discard
        4h, draw]
- id: coach-1393-24
  ask: safest-chot
  themes: [chot-an-toan, safe-chot]
  level: medium
  record:
    hands: [2c 3c 4s 5h 6c 8c 10c Qd Qc Kc, 2h 2s 5s 6d 8h 9d 9c Qs Kd, 4h 4d 4c 6s 8d 10s Js Qh Kh, Ad 2d 3s 5d 5c 7h
        7s 9h Jc]
    stock: 8s 7c 10h Jh 7d Jd 9s Ah Ks Ac As 3d 6h 10d 3h
    moves: [discard 5h, draw, discard 6d, draw, discard 8d, draw, discard Jc, eat, discard 4s, draw, discard 5s, draw,
      discard 6s, draw, discard Jd, draw, discard Qd, draw, discard Kd, draw, discard Ks, draw, discard 3s, draw]
