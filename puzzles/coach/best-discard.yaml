phom: 1
source: {en: 'Mined from self-play and judged by the coach, with scripts/mine_puzzles.py.', vi: 'Do huấn luyện viên chọn
    ra từ các ván máy tự đánh, bằng scripts/mine_puzzles.py.'}
puzzles:
- id: coach-1-16
  ask: best-discard
  themes: [doc-bai]
  level: medium
  record:
    hands: [Ad Ac 2h 2d 5d 5s 6c 7h 10s Qs, Ah 3d 3c 5h 8d 8s 10h Qh Kc, 3h 4d 4s 5c 6d 7d 10d Jc Qd, 2c 3s 6h 7s 8h 9d
        9c Jh Qc]
    stock: 4h As 9h Jd 6s 8c Kd 9s 4c 7c Kh 10c Js Ks 2s
    moves: [discard 7h, draw, discard Kc, draw, discard Jc, draw, discard 3s, draw, discard Jd, draw, discard 3d, draw,
      discard 8c, draw, discard Qc, draw]
- id: coach-6-20
  ask: best-discard
  themes: [danh]
  level: medium
  record:
    hands: [2d 2c 5s 7d 8d 9h 9s Js Qd Qc, Ac 3s 4d 4c 6h 6d 6s 9d 10h, Ah 2s 4h 5h 8h 8c 10s 10c Jd]
    stock: 3d 5d Qh 7c 5c Qs 2h 3c Ks Ad Kd
    moves: [discard 5s, draw, discard 10h, eat, discard Jd, draw, discard 8d, draw, discard Qh, draw, discard 2s, eat,
      discard Js, draw, discard Ac, draw, discard Qs, eat, discard 5d, eat]
- id: coach-7-6
  ask: best-discard
  themes: [ca-chet]
  level: medium
  record:
    hands: [2d 2s 3d 3s 4d 5d 5s 7c 9s Jc, Ah 4h 7d 8c 10h 10c Jh Qh Ks, 3h 3c 5h 6s 6c 9c Qd Qs Kd, 4s 4c 5c 6d 7s 8d
        8s 9h 9d]
    stock: 2h 2c 10s 10d Ac As Js 8h Kc Kh Qc Jd 7h Ad 6h
    moves: [discard Jc, draw, discard 7d, draw, discard 9c, eat]
- id: coach-8-12
  ask: best-discard
  themes: [danh]
  level: easy
  record:
    hands: [As Ac 3h 4h 4c 7s 8h 9h 9s Jh, 2c 3c 4d 7c 9d 9c 10c Js Kh, Ah 5h 5s 6s 6c 8c Qs Kd Ks, 3d 4s 6h 7h 7d 8d
        10s Jc Kc]
    stock: 6d 5c 2d 2h Ad Qh 10d Qd Qc 10h 3s 5d Jd 8s 2s
    moves: [discard Jh, draw, discard 7c, eat, discard Ah, draw, discard 10s, draw, discard 2d, draw, discard Js, eat]
- id: coach-9-16
  ask: best-discard
  themes: [danh]
  level: easy
  record:
    hands: [As Ac 2s 5d 5s 7c 9s Jc Qs Kc, 2h 4c 6d 8h 8d 9h 10d Jd Kd, 3d 4d 6h 6s 7s 9d Js Qd Ks, Ah Ad 2d 3c 4h 5c
        6c 9c Kh]
    stock: 2c 8c 4s 3h Jh 7d 10s 5h 10h Qc 10c 8s Qh 7h 3s
    moves: [discard 9s, draw, discard Kd, draw, discard Qd, draw, discard Kh, draw, discard Qs, draw, discard 10d, draw,
      discard 8c, draw, discard 10s, draw]
- id: coach-12-16
  ask: best-discard
  themes: [danh]
  level: hard
  record:
    hands: [2d 2s 2c 3d 5s 6s 9h 10d Jh Js, Ac 3c 5c 6h 10c Jd Jc Qh Ks, As 4d 7h 7s 8s 9s Qd Qc Kd, 4c 5h 6d 7c 8h 9c
        10h Kh Kc]
    stock: 4h 9d 6c 7d Ad 4s Qs Ah 5d 3s 2h 8d 8c 10s 3h
    moves: [discard 10d, draw, discard Qh, eat, discard Kd, eat, discard 6d, draw, discard 3d, draw, discard Ks, draw,
      discard 4d, draw, discard 5h, draw]
- id: coach-14-16
  ask: best-discard
  themes: [danh]
  level: easy
  record:
    hands: [4d 5h 6s 7s 7c 8h 10c Jc Qh Kd, As Ac 3c 7d 9d 10h 10s Jh Js, Ah 5s 5c 6h 8c 9s 9c Kh Ks]
    stock: 5d Qc 2h 4h 6d 7h 2s 6c Kc 3d 2d
    moves: [discard Kd, draw, discard 9d, eat, discard 6h, draw, discard Qh, eat, discard 5d, eat, discard 8c, draw, discard
        8h, draw, discard 7d, draw]
- id: coach-15-24
  ask: best-discard
  themes: [danh]
  level: easy
  record:
    hands: [Ad Ac 3s 4c 8s 9d Qh Qs Kh Kc, 3d 3c 7s 8h 9s 10c Jh Jd Js, 2c 3h 4h 4d 5s 6d 6s 7c 8c, Ah As 6c 7h 7d 9h
        10s Qd Kd]
    stock: Qc 5h 10d 4s 6h Ks 10h 8d 2d 5c 9c 5d 2h Jc 2s
    moves: [discard 9d, draw, discard 8h, draw, discard 2c, draw, discard 6c, draw, discard 8s, eat, discard Qc, draw,
      discard 5s, draw, discard Ks, eat, discard Qs, draw, discard 10c, draw, discard 4d, draw, discard 2d, draw]
- id: coach-20-24
  ask: best-discard
  themes: [danh]
  level: easy
  record:
    hands: [2d 3h 6s 8h 10d 10s 10c Qd Qc Kc, 3c 4d 7h 7s 8c 9s 10h Jd Qh, Ac 2c 4c 5s 7c 9d 9c Kd Ks, Ah Ad As 2h 3d
        4s 5c 6d Qs]
    stock: 8s 2s 5d 9h 6c 3s 8d Kh Jh 4h 7d 6h Jc Js 5h
    moves: [discard 8h, draw, discard Jd, draw, discard 5s, draw, discard Qs, eat, discard 3h, draw, discard 8c, eat,
      discard 9d, draw, discard 4s, draw, discard Kc, draw, discard 8d, draw, discard 4c, eat, discard 2h, draw]
- id: coach-21-14
  ask: best-discard
  themes: [doc-bai]
  level: easy
  record:
    hands: [Ah 2c 3h 3c 5s 6c 10h 10d Qh Kh, Ad Ac 4h 5c 7c 9d 9c Jd Kd, 2h 2s 4s 5h 7d 7s 10s Jc Qc, 3d 4d 4c 6s 8h 8s
        Qd Ks Kc]
    stock: 2d 8c 6h 3s 9h 5d As Jh Qs 8d 6d Js 7h 9s 10c
    moves: [discard 6c, eat, discard 4h, draw, discard 10s, draw, discard Qd, draw, discard 5s, draw, discard Kd, draw,
      discard 4s, eat]
- id: coach-24-24
  ask: best-discard
  themes: [danh]
  level: easy
  record:
    hands: [5h 6d 6c 8d 8c 9s 9c Qc Kd Ks, 3s 4h 5c 7c 8h 8s 10d 10c Js, Ad 3h 3c 5d 9h 10h Jc Qd Kh, As 2d 3d 4d 4s 5s
        7s 9d Kc]
    stock: Jd 2h 4c Ah 7h 10s Qh Qs 2c 7d 6s Jh 2s 6h Ac
    moves: [discard Qc, draw, discard 4h, draw, discard Kh, draw, discard Kc, eat, discard 5h, draw, discard 3s, eat,
      discard Qd, draw, discard 9d, eat, discard 8c, eat, discard Ah, draw, discard Jc, draw, discard Qh, draw]
- id: coach-25-2
  ask: best-discard
  themes: [danh]
  level: easy
  record:
    hands: [Ac 3h 3c 4c 5d 6d 9h 9s 10d 10s, As 2s 6h 6s 6c 7s 7c 8s Qd, Ad 4d 5h 5c 10c Js Qs Ks Kc, Ah 3d 4s 8c 9c 10h
        Jd Jc Qc]
    stock: 7h 5s Kd 9d 3s 2c 8d 2d 2h Qh 7d Jh 4h Kh 8h
    moves: [discard 10s, draw]
- id: coach-26-22
  ask: best-discard
  themes: [doc-bai]
  level: hard
  record:
    hands: [2d 2c 3d 5s 6d 7h 9h 9s 10h 10d, Ad 4d 4s 5d 8c 10c Qd Kh Kd, Ac 2h 4h 6s 6c 7s 8s Jd Js, As 2s 3c 6h 7c 8h
        Jh Jc Qs]
    stock: Qc 3s 7d Kc 9c Ah 4c 10s 8d 3h Ks 5c 5h Qh 9d
    moves: [discard 6d, eat, discard 4s, draw, discard Qc, draw, discard Qs, draw, discard 5s, draw, discard Qd, draw,
      discard 9c, draw, discard 7c, eat, discard 10d, draw, discard 10c, draw, discard 6c, draw]
- id: coach-29-10
  ask: best-discard
  themes: [danh]
  level: easy
  record:
    hands: [Ad Ac 5h 6s 7d 9c 10s Qh Qs Kh, Ah As 2s 5c 7s 8c 9h 9d Kd, 2h 3h 3s 3c 5d 5s 7h 7c 8h]
    stock: 9s 10c 10d 3d 6h 4d 2d Jd 10h Ks 6c
    moves: [discard 9c, eat, discard 7s, eat, discard 8h, draw, discard 5h, draw, discard 10c, draw]
- id: coach-35-22
  ask: best-discard
  themes: [danh]
  level: easy
  record:
    hands: [2h 2d 3c 4d 4s 6h 6c 8h Qh Kd, Ac 2s 3s 5d 7h 7s 7c 9d Qc, 3d 4c 5h 8d 8s 10d Js Kh Ks, Ad 2c 5c 6d 6s 8c
        9h 9c Kc]
    stock: As 7d 4h Jd 10c Qd 9s 10h 3h 5s Ah Jc Qs Jh 10s
    moves: [discard Kd, draw, discard 9d, eat, discard 8s, draw, discard 5c, draw, discard Qh, draw, discard Qc, draw,
      discard 10c, eat, discard Kc, draw, discard Qd, draw, discard 9s, draw, discard 10h, draw]
- id: coach-38-6
  ask: best-discard
  themes: [danh]
  level: hard
  record:
    hands: [2h 2c 3d 3s 4h 7h 8d 9c Qd Ks, As Ac 2s 5d 5s 8s 10h 10d Kc, Ad 4d 7s 8c 9d 10s Jc Kh Kd, Ah 4c 5h 6h 6d 6s
        6c Jd Js]
    stock: Qc 3h 4s 10c Qs 7d 7c Jh 9h 3c 8h 9s 5c 2d Qh
    moves: [discard 9c, draw, discard 8s, draw, discard Jc, eat]
- id: coach-40-26
  ask: best-discard
  themes: [danh]
  level: easy
  record:
    hands: [3h 3c 4d 4c 7s Jh Jc Qh Qd Qs, As Ac 2h 3s 7c 9h 9c 10c Ks, Ah Ad 2s 2c 8d 10h 10s Jd Qc, 2d 4h 5s 6c 8s 9d
        10d Js Kd]
    stock: 5d Kc 6s 7h 8h 5c 7d 5h 8c Kh 4s 6h 6d 9s 3d
    moves: [discard 7s, draw, discard Ks, draw, discard Jd, eat, discard Kd, draw, discard 6s, draw, discard 5d, draw,
      discard Kc, draw, discard Js, eat, discard 4c, draw, discard 2h, eat, discard Qc, draw, discard 8s, draw, discard
        8c, eat]
- id: coach-41-20
  ask: best-discard
  themes: [danh]
  level: easy
  record:
    hands: [Ac 3s 4d 4c 5c 6d 7h 7d 9d Js, Ah As 2s 2c 5d 9h 10c Kh Kd, 3h 4h 5h 6h 6s 7s 8c Jh Jd, 2h 2d 4s 7c 8h 9c
        10h Qd Kc]
    stock: 3d 10s 8s 10d Qs 6c Qc 8d 5s Jc Ks 3c 9s Ad Qh
    moves: [discard Js, draw, discard 10c, draw, discard 10s, draw, discard Qd, draw, discard Ac, eat, discard 9h, draw,
      discard Qs, draw, discard 10h, draw, discard Qc, draw, discard 8d, draw]
- id: coach-43-14
  ask: best-discard
  themes: [mom]
  level: easy
  record:
    hands: [6s 7c 8c 9d 9c 10h Qh Qd Qs Ks, As 4d 5d 7h 7d 8s 10d Qc Kh, 3c 4s 4c 5s 6h 6d 8h Jd Kc]
    stock: 5h 2s 4h Ad 3h 3s 8d 2h 9s Js 9h
    moves: [discard 6s, draw, discard Kh, draw, discard Jd, draw, discard Ks, draw, discard Qc, draw, discard Kc, draw,
      discard 10h, draw]
- id: coach-46-8
  ask: best-discard
  themes: [danh]
  level: easy
  record:
    hands: [2d 4h 6h 6s 8h 9h 9s 10c Jh Qs, Ah As Ac 4c 5s 5c 10h Qd Kc, 3h 4d 7h 7d 7s 8d 10s Qc Kh]
    stock: Qh 6d Ks Jc 8c Jd 9d 4s 5h Kd 2h
    moves: [discard 10c, draw, discard Kc, draw, discard Kh, draw, discard Jh, eat]
- id: coach-47-16
  ask: best-discard
  themes: [doc-bai]
  level: easy
  record:
    hands: [Ac 2d 3d 3c 4c 5c 8d Qs Qc Kd, Ah 4h 5d 6s 7d 10d 10c Qd Ks, 2h 2s 3h 4s 6d 7s 8c 9d Jh, As 2c 3s 4d 6h 7h
        10s Jc Kc]
    stock: 5h 5s Jd Ad Js 8h Kh Qh 9c 7c 10h 9h 8s 9s 6c
    moves: [discard Kd, draw, discard 6s, draw, discard Jh, draw, discard 10s, draw, discard 8d, draw, discard Ah, eat,
      discard 9d, draw, discard 4d, eat]
- id: coach-48-24
  ask: best-discard
  themes: [danh]
  level: medium
  record:
    hands: [2s 3c 5c 6c 8h 8c Qd Qs Qc Kh, 2h 2d 3d 5h 8s 9h Jd Js Qh, Ah 3h 4h 6h 7c 9s Jh Kd Kc, Ac 3s 4d 6d 7d 9d 10h
        Jc Ks]
    stock: 10c 10s As 9c 7h 8d 6s 7s 10d 5d 4c 4s 5s 2c Ad
    moves: [discard Kh, draw, discard 10c, draw, discard Jh, draw, discard 9d, draw, discard 2s, eat, discard 9h, draw,
      discard Kc, draw, discard Ks, draw, discard 9c, draw, discard Qh, draw, discard Kd, draw, discard Jc, draw]
- id: coach-50-26
  ask: best-discard
  themes: [chot-an-toan]
  level: hard
  record:
    hands: [Ad As 2c 5d 6c 7h 7s 8h Jc Qs, 2s 3s 4d 7d 9c 10d Jh Qh Qc, Ah 3h 5c 6h 6s 7c Kd Ks Kc, 3c 4s 5h 5s 8c 9s
        Js Qd Kh]
    stock: 10c 4c Jd 9h 9d 10h 10s 2d Ac 4h 8s 3d 2h 8d 6d
    moves: [discard Jc, draw, discard 7d, draw, discard 7c, draw, discard Kh, draw, discard 6c, draw, discard Jh, draw,
      discard 10h, draw, discard 8c, draw, discard Qs, eat, discard 10c, draw, discard 6s, eat, discard 5h, draw, discard
        7s, draw]
- id: coach-51-2
  ask: best-discard
  themes: [danh]
  level: hard
  record:
    hands: [Ah Ac 3d 4c 6h 6d 10d Jh Jd Qs, 5h 7d 8d 8s 9d Js Qh Qd Qc, 3h 4h 4s 6s 9c 10s 10c Kd Ks, Ad 3s 5d 5c 7h 7s
        7c 8c 10h]
    stock: 9s Kc 5s 8h 3c Kh 2h 2s 2c 9h Jc 6c 2d 4d As
    moves: [discard Qs, eat]
- id: coach-53-12
  ask: best-discard
  themes: [danh]
  level: easy
  record:
    hands: [Ah As 2h 4d 5d 8d 8c 10h 10c Qh, Ac 2d 3d 5h 6d 6c 9c 10d Ks, 3h 3c 4c 5c 6s 7h 8s 9d Jd, 2c 3s 4h 7d 7s 8h
        Jh Qs Kh]
    stock: 4s Qd Js 10s Kc 7c 9s 5s Jc 6h Kd Qc 9h Ad 2s
    moves: [discard Qh, draw, discard 10d, eat, discard 7h, eat, discard 4h, draw, discard Qd, draw, discard 9c, draw]
- id: coach-58-30
  ask: best-discard
  themes: [phom]
  level: easy
  record:
    hands: [2d 3d 4s 5s 8c 9d 9s 10d 10c Qc, Ah Ac 3s 4c 5d 8s Qh Kh Ks, Ad As 2s 3h 5c 6c 8h Jh Qd, 2c 3c 5h 7h 9h 9c
        10h Qs Kd]
    stock: 6s Js 4h Kc 10s 8d Jc 4d Jd 6h 7c 7s 6d 2h 7d
    moves: [discard Qc, draw, discard 5d, draw, discard Qd, draw, discard Kd, draw, discard Kc, eat, discard Qh, draw,
      discard 8h, eat, discard Qs, draw, discard 9s, draw, discard Jc, eat, discard 10s, draw, discard 9c, eat, discard
        5s, draw, discard Jd, draw, discard 3h, eat]
- id: coach-59-20
  ask: best-discard
  themes: [danh]
  level: easy
  record:
    hands: [As Ac 2s 4c 7c 8h 9c 10h 10d Kd, Ad 2h 5s 6h 6d 6c 9d Jd Kc, 3d 4d 5h 5c 9h Js Qh Qs Kh, Ah 4h 4s 6s 7h 8s
        8c Qd Ks]
    stock: 2d 10c 3s 3h 5d 7d 3c 7s 10s Jh Jc 9s Qc 8d 2c
    moves: [discard Kd, draw, discard 5s, eat, discard 9h, draw, discard Ks, draw, discard 4c, draw, discard Kc, draw,
      discard Kh, draw, discard Qd, draw, discard 10d, eat, discard Ad, draw]
- id: coach-60-24
  ask: best-discard
  themes: [chot-an-toan]
  level: easy
  record:
    hands: [Ad 2h 3d 3s 4c 7s 9d 10h Jh Qh, 2c 3h 3c 6d 8d 9s 9c 10d Ks, Ac 2d 2s 4s 5s 7d 8h Qs Kh, 5h 5d 6h 6c 8c 10s
        Jd Qd Qc]
    stock: 7c 6s 10c As 9h 4h 4d Js 5c Kd 7h 8s Jc Kc Ah
    moves: [discard 9d, eat, discard Ks, draw, discard 8h, draw, discard 10s, draw, discard 7s, draw, discard As, draw,
      discard 9h, draw, discard 8c, draw, discard Ad, draw, discard Js, draw, discard Kh, draw, discard Qc, draw]
- id: coach-62-24
  ask: best-discard
  themes: [danh]
  level: easy
  record:
    hands: [Ad 4h 7c 9d 10h 10s Js Qs Qc Kc, As 3h 3c 4d 6s 8h 8c 9c Kh, 2s 2c 3d 6h 7h 7s 8d Jh Qh, Ac 2h 2d 3s 4c 5d
        6c 7d Ks]
    stock: Qd 5s 10d Ah Kd 9s 5h Jd 4s 5c 10c 9h 6d 8s Jc
    moves: [discard 10h, draw, discard Kh, eat, discard 8d, draw, discard 6c, draw, discard 7c, eat, discard Qd, draw,
      discard Ah, draw, discard Ac, draw, discard 4h, draw, discard 8h, eat, discard 7s, draw, discard Jd, eat]
- id: coach-64-2
  ask: best-discard
  themes: [danh]
  level: easy
  record:
    hands: [Ad 3c 4s 4c 5s 6h 7d 8c 9h Kc, 2h 2c 4h 4d 10d Js Jc Qs Qc, As Ac 3h 5h 5d 6d 6c 10c Qd, 3s 5c 7s 7c 8d 9d
        9s Jh Ks]
    stock: 10h Jd 7h 2d Kh 8s 9c Qh Kd 10s Ah 8h 3d 2s 6s
    moves: [discard Kc, eat]
- id: coach-65-14
  ask: best-discard
  themes: [danh]
  level: hard
  record:
    hands: [Ah Ac 4h 4d 4s 9c 10c Jh Qs Ks, Ad 5h 5s 6d 6s 6c 9d Jc Kc, 3d 3c 5c 6h 8s 10h 10s Qh Kh, As 2h 3s 4c 9h 9s
        10d Js Kd]
    stock: 3h 5d Qd 7h 7s 2d 2c 2s 8d 7d 8c 8h 7c Jd Qc
    moves: [discard Jh, draw, discard 9d, draw, discard 6h, draw, discard 4c, eat, discard Qs, draw, discard 7h, draw,
      discard Kh, draw]
- id: coach-66-16
  ask: best-discard
  themes: [phom]
  level: easy
  record:
    hands: [Ad 3c 4h 4s 6c 7d 7c 9h 9d Qd, As Ac 2c 4d 6h 7h 8h 9c Js, 2d 2s 8c 10d Jh Jd Jc Qh Ks]
    stock: 5c Qs Qc Kh 3h 10h 10c 6d 8d 7s 6s
    moves: [discard 3c, eat, discard Js, eat, discard Ks, draw, discard Qd, draw, discard 9c, draw, discard 10d, draw,
      discard Kh, draw, discard Qs, eat]
- id: coach-67-12
  ask: best-discard
  themes: [danh]
  level: easy
  record:
    hands: [As Ac 6c 7c 8c 10h 10d Js Qd Kd, 3h 4d 4s 4c 5h 8d 9h 10c Qs, Ad 2h 3s 5s 8h 8s 9c 10s Jc]
    stock: 2c 9d 4h 9s 7h 7s 5d 7d Kc 2s 5c
    moves: [discard Js, draw, discard 10c, eat, discard 2h, draw, discard Kd, draw, discard 2c, draw, discard Ad, eat]
- id: coach-68-28
  ask: best-discard
  themes: [danh]
  level: easy
  record:
    hands: [As 2c 3c 4h 6s 7c 8h 8d 8c Jc, 2d 2s 3h 5h 6c 9c 10d Jd Ks, Ah 2h 4d 4s 5s 9s 10c Js Qs, 4c 6h 9h 9d Jh Qh
        Qd Qc Kd]
    stock: 3s 3d 5d Kh 6d 7d 10h 7h Ad 5c 8s 7s Ac Kc 10s
    moves: [discard Jc, draw, discard Ks, eat, discard 9s, eat, discard 6h, draw, discard 7c, draw, discard 9c, draw,
      discard Kh, eat, discard 4c, eat, discard 6s, draw, discard Jd, draw, discard 10c, draw, discard Kd, draw, discard
        7h, draw, discard 10d, draw]
- id: coach-69-18
  ask: best-discard
  themes: [phom]
  level: easy
  record:
    hands: [2c 3c 5s 6d 9h 9c 10c Qd Qs Kd, As 4s 5h 5d 5c 8d Jh Kh Kc, Ac 2d 3d 7c 8h 9d 9s Jc Ks]
    stock: 8c 6c Qc 6s 4h Qh 4c 10h 2s 4d 6h
    moves: [discard 6d, draw, discard 4s, draw, discard Ks, draw, discard Kd, eat, discard Jh, draw, discard Jc, eat,
      discard 9h, draw, discard 4h, draw, discard Qh, eat]
- id: coach-74-16
  ask: best-discard
  themes: [chot-an-toan]
  level: hard
  record:
    hands: [2d 2s 4c 5h 7s 8c 9h 9s 10c Jd, As 3d 3s 3c 4d 5d 6c Jh Qc, 3h 4h 4s 6s 7d 8d 9d Js Qh]
    stock: 7h 10d 6h Kd Ac Ah 10s 5c 5s Jc 8h
    moves: [discard Jd, draw, discard Qc, draw, discard Qh, draw, discard 10c, draw, discard Kd, draw, discard Js, draw,
      discard Ah, draw, discard Jh, draw]
- id: coach-75-24
  ask: best-discard
  themes: [chot-an-toan]
  level: easy
  record:
    hands: [4h 5d 5s 7h 8s 9s 10d 10c Jd Kh, 2d 3h 3c 4d 6h 6c 7d 7s 7c, As 2c 5h 5c 8d Jh Js Jc Qd, Ah Ac 2s 3s 4s 6d
        6s 10h Qh]
    stock: 9c Ks Qc Kd 9h 3d 10s Kc Ad 8h 9d 2h 8c Qs 4c
    moves: [discard 7h, eat, discard 4d, draw, discard Qd, draw, discard Ks, draw, discard 4h, draw, discard Kd, draw,
      discard 8d, draw, discard 3d, draw, discard Qc, draw, discard Kc, draw, discard 2c, draw, discard Qh, draw]
- id: coach-76-20
  ask: best-discard
  themes: [danh]
  level: easy
  record:
    hands: [Ac 2d 3s 6s 8s 9c 10s 10c Qd Kh, Ad 3d 5c 6h 7h 8h 10h 10d Jh, As 3c 6c 8c 9d 9s Js Kd Kc, 2c 3h 4h 4d 7d
        7c Qs Qc Ks]
    stock: 4s 6d 5d 2h 7s 9h 4c 5h Qh 5s Ah 2s 8d Jc Jd
    moves: [discard 3s, draw, discard 5c, draw, discard 3c, draw, discard 2c, draw, discard Kh, draw, discard 4s, draw,
      discard Js, eat, discard Qc, draw, discard 4c, draw, discard 7s, draw]
- id: coach-79-2
  ask: best-discard
  themes: [danh]
  level: easy
  record:
    hands: [Ad 5s 8s 9h 9s 9c Js Jc Qs Qc, As Ac 2h 2c 3h 4d 6h 7h 7c, 2s 7s 8d 8c 10d 10s 10c Qd Ks, 2d 3c 5d 6s 7d 9d
        10h Jd Qh]
    stock: Ah 6c 8h 6d 5h Jh Kd 4s 4h 5c Kc 4c 3d Kh 3s
    moves: [discard 5s, draw]
- id: coach-80-20
  ask: best-discard
  themes: [danh]
  level: easy
  record:
    hands: [Ac 2c 3h 4h 4d 5d 7s 8d 8c Js, 2h 3c 6s 7d 8h 10d 10s Qh Ks, Ah 3d 7c 9d 9c 10h 10c Jh Kc, Ad As 2d 4s 6c
        9h 9s Qd Kd]
    stock: 7h 3s Qs 5c 8s 5h 6h 5s Kh Jc 2s Qc Jd 6d 4c
    moves: [discard Js, draw, discard 6s, draw, discard 7c, draw, discard 4s, eat, discard 5d, draw, discard Ks, draw,
      discard Kc, draw, discard 6c, draw, discard 7s, eat, discard Qh, eat]
- id: coach-81-24
  ask: best-discard
  themes: [chot-an-toan]
  level: easy
  record:
    hands: [Ah 2d 7d 7s 7c 9c 10d Jh Qh Qd, 3h 4h 5h 8h 8s 10c Jd Js Jc, Ac 2h 3d 3s 5c 6h 6c 10s Kh, As 2c 4c 6d 8c 9d
        9s 10h Kd]
    stock: Ad 7h 4s 3c 5s Ks Qs Kc Qc 6s 5d 2s 9h 8d 4d
    moves: [discard 9c, eat, discard Jd, draw, discard 10s, draw, discard Kd, draw, discard 4s, draw, discard Js, draw,
      discard Kh, draw, discard Ks, draw, discard Jh, draw, discard Kc, draw, discard Qc, draw, discard 10h, draw]
- id: coach-82-18
  ask: best-discard
  themes: [danh]
  level: easy
  record:
    hands: [2h 5d 5c 8c 9h 9d 10h Qd Qs Ks, Ad 2d 4h 4s 4c 7h 8h 9s Jc, 3s 6h 6d 6s 7c 8s 10d Jh Kd, As 3c 4d 5s Jd Qh
        Qc Kh Kc]
    stock: Ac 2c 10c Ah 3h 6c 7s 5h 2s Js 10s 3d 7d 8d 9c
    moves: [discard 8c, draw, discard Jc, draw, discard Kd, eat, discard Jd, draw, discard 2h, draw, discard 2d, draw,
      discard Jh, draw, discard 6c, draw, discard 7s, draw]
- id: coach-83-24
  ask: best-discard
  themes: [danh]
  level: hard
  record:
    hands: [2h 2c 6h 8h 8s 8c Jc Qd Qs Kd, Ad 3d 3c 6c 7d 7s 10c Jh Kh, Ac 4h 4d 5h 7h 9c 10h 10s Ks, Ah 4c 5s 5c 7c 9d
        9s Jd Kc]
    stock: 3s 9h 10d 2d Qh Js 5d 4s Qc 6s 2s 6d 3h As 8d
    moves: [discard Jc, draw, discard 10c, eat, discard Ks, draw, discard 7c, draw, discard 10d, draw, discard 6c, draw,
      discard Qh, draw, discard Kc, draw, discard 5d, draw, discard 4s, eat, discard 9c, eat, discard Jd, eat]
- id: coach-84-20
  ask: best-discard
  themes: [phom]
  level: easy
  record:
    hands: [7d 7c 9s 9c Jh Jc Qd Qs Kh Kc, As 2d 2s 6h 10h 10c Jd Qc Kd, Ac 3h 4h 6s 6c 8h 9h 9d Ks, Ah 3s 3c 7s 8d 10d
        10s Js Qh]
    stock: 5c Ad 8c 7h 4s 8s 6d 4d 4c 5h 2h 5d 3d 5s 2c
    moves: [discard Kc, draw, discard 6h, eat, discard Ks, draw, discard Qh, eat, discard Kh, draw, discard 5c, draw,
      discard 9d, eat, discard 7s, eat, discard Jc, eat, discard 10h, eat]
- id: coach-85-16
  ask: best-discard
  themes: [danh]
  level: easy
  record:
    hands: [As 3c 4c 5s 6c 7h 7d 7c Jc Qs, 2d 2s 3d 4d 5h 7s 10s Qh Kd, 2c 4s 6d 8s 9s 9c 10c Js Kc, Ad 2h 5d 8d 8c 9h
        Jd Qd Qc]
    stock: 10d Kh Ac 3s Jh Ks 5c 10h 3h 6s 8h 6h 9d 4h Ah
    moves: [discard Qs, draw, discard 7s, eat, discard Kc, draw, discard Kh, draw, discard Jc, draw, discard Qh, draw,
      discard 6d, draw, discard Ks, draw]
- id: coach-86-2
  ask: best-discard
  themes: [danh]
  level: easy
  record:
    hands: [Ad 2h 3d 3s 4c 5s 6s 7s 8s Jd, 4h 4d 4s 5d 6d 6c 9s 9c 10c, Ac 2s 7c 8h 10s Jh Jc Qh Kd]
    stock: 7d 9h Ks 5h 8c 10h As 2d 10d Js 3c
    moves: [discard Jd, draw]
- id: coach-87-24
  ask: best-discard
  themes: [phom]
  level: easy
  record:
    hands: [3s 6c 7h 7c 8c 9d Jh Js Kh Ks, As 2c 4h 5h 5d 8h 9h 9s 10c, Ah Ad 2s 7s 9c 10d 10s Jd Jc, Ac 2h 3h 4d 5c 6d
        6s 8s Qd]
    stock: Qs 6h 2d Qc 5s 10h 4c 7d 4s 3d Kc 3c 8d Kd Qh
    moves: [discard 9d, eat, discard 10c, eat, discard 7s, eat, discard Qd, draw, discard 7h, draw, discard 8h, draw,
      discard 9c, draw, discard Qc, draw, discard Kh, draw, discard 10h, draw, discard 4c, draw, discard 5c, eat]
- id: coach-90-26
  ask: best-discard
  themes: [chot-an-toan]
  level: easy
  record:
    hands: [Ah As 2h 2c 3c 5s 7s 7c Qs Kh, Ad Ac 4h 4c 5d 8h 9c Qc Kd, 3d 3s 6s 6c 7h 8c 9d 10h Kc, 2d 3h 6d 7d 8d 8s
        10c Jc Qh]
    stock: 6h Qd 9h Ks 5c Js 4s 10s 10d Jd 9s 5h 2s 4d Jh
    moves: [discard Kh, draw, discard 9c, draw, discard 10h, draw, discard 3h, eat, discard Qs, draw, discard Qc, draw,
      discard Qd, draw, discard Qh, draw, discard As, eat, discard Kd, draw, discard Kc, draw, discard 9h, draw, discard
        Jd, draw]
- id: coach-92-24
  ask: best-discard
  themes: [chot-an-toan]
  level: medium
  record:
    hands: [Ah 2c 3s 7h 9h 9d Jh Qc Ks Kc, 2s 3c 4d 4c 5d 6c 9s 10h Js, Ad Ac 3h 4s 7s 8h 8d 8c Qh, 3d 4h 5s 6h 7c 8s
        10d 10s Qs]
    stock: Qd 7d As 10c Kh 2d 5h Jd 9c Kd Jc 6s 6d 5c 2h
    moves: [discard 3s, draw, discard Qd, draw, discard 4s, draw, discard 7c, draw, discard 10c, draw, discard Kh, draw,
      discard Qh, draw, discard 5s, draw, discard Qc, draw, discard 10h, draw, discard Kd, draw, discard Jc, eat]
- id: coach-95-2
  ask: best-discard
  themes: [phom]
  level: easy
  record:
    hands: [Ah 3h 5h 7s 8h 8d 9s 10c Qs Kh, 2s 2c 3d 3s 3c 4c 9c Jd Jc, Ad Ac 4d 5d 6c 9h 9d 10s Qd, 2h 4s 6h 7d 10h 10d
        Jh Kd Kc]
    stock: 8s 7c 6d Ks 6s As 5s 7h Js Qc Qh 5c 8c 2d 4h
    moves: [discard 10c, eat]
- id: coach-96-8
  ask: best-discard
  themes: [danh]
  level: hard
  record:
    hands: [Ah 2h 3h 5s 7c 8s 9h 9d 9c 10c, Ac 5c 6h 8h 8c 10d Jh Jd Kc, 2d 4d 4c 5h 6d 6s Jc Qd Ks, Ad 2s 2c 3s 3c 7s
        8d Js Kd]
    stock: As Kh 9s 3d 7d 10h 4h 4s Qh 5d 6c 7h Qc Qs 10s
    moves: [discard 8s, eat, discard 5c, draw, discard Ks, draw, discard Js, draw]
- id: coach-101-24
  ask: best-discard
  themes: [danh]
  level: easy
  record:
    hands: [Ah Ac 4h 4c 5s 6d 7c 9h Js Kc, 2c 3d 5c 8h 9s Jh Jd Jc Qc, 2h 2d 3s 5h 6h 7d 10d Qh Kh, 4s 6s 6c 7s 8s 10s
        Qd Qs Ks]
    stock: 4d As 9c 8d 2s Kd 7h 10c 9d 3c Ad 3h 10h 8c 5d
    moves: [discard Js, eat, discard 8h, draw, discard 10d, draw, discard 6c, draw, discard 5s, draw, discard Qc, draw,
      discard 7d, draw, discard 4s, eat, discard 6d, draw, discard 8d, draw, discard 10c, draw, discard 9d, eat]
- id: coach-102-18
  ask: best-discard
  themes: [danh]
  level: easy
  record:
    hands: [Ah 2h 4h 7d 7s 7c 9s 10d Qd Kh, As 2s 3c 5h 5d 5c 9c Jc Qh, 3h 4d 4c 5s 8d 8c 9h 10s Jh, Ad 2d 3d 6d 8h 8s
        9d 10c Qc]
    stock: Kd 2c 6c Ac 3s 10h 4s Ks Qs Kc 6h 6s Jd 7h Js
    moves: [discard 9s, draw, discard Kd, draw, discard 10s, draw, discard 9d, draw, discard Kh, draw, discard Qh, draw,
      discard 5s, draw, discard 4s, draw, discard Ks, draw]
- id: coach-103-22
  ask: best-discard
  themes: [danh]
  level: easy
  record:
    hands: [Ac 2s 3s 5h 5s 6d 7h 9c Js Qd, Ah Ad 4h 5d 6c 8s 9s 10s Qc, As 5c 6h 9h 9d 10c Qh Kd Ks, 2h 3h 4d 7d 7c 8d
        10h Jh Kc]
    stock: Qs 8c 10d 6s 4c 8h 3c 4s 7s Jd Kh Jc 2c 2d 3d
    moves: [discard Qd, draw, discard 6c, draw, discard Qh, eat, discard Kc, draw, discard Js, eat, discard Qc, draw,
      discard 5c, draw, discard 4c, draw, discard 10d, draw, discard 5d, draw, discard As, draw]
- id: coach-105-18
  ask: best-discard
  themes: [danh]
  level: hard
  record:
    hands: [Ah 2s 3h 4h 8h 8s 9h 9d 10s Jh, 4c 5d 5c 6s 6c Jd Qh Qc Kd, Ac 3d 4s 6d 7s 9s 10c Jc Kc, As 2d 3s 5s 6h 7c
        8d 10d Qs]
    stock: 2c Ks Kh 7d Qd 10h 9c 2h Ad 3c 8c 5h Js 7h 4d
    moves: [discard 2s, draw, discard 6s, draw, discard 3d, draw, discard 7c, draw, discard Jh, draw, discard 5d, draw,
      discard 6d, draw, discard Qs, draw, discard 10s, draw]
- id: coach-108-16
  ask: best-discard
  themes: [danh]
  level: hard
  record:
    hands: [Ac 2d 3h 3c 4d 5s 5c 9c Qd Kd, Ad 2h 5d 6h 8c Jh Qh Qs Kh, Ah 4s 5h 8h 8d 9h 10s 10c Ks, 2s 3d 4c 7d 10h Jd
        Js Qc Kc]
    stock: 6s 6c 8s 2c 6d Jc 7h As 9s 7c 9d 7s 3s 10d 4h
    moves: [discard 9c, draw, discard 5d, draw, discard 6c, draw, discard 10h, draw, discard 3h, draw, discard Qs, draw,
      discard 5h, draw, discard Qc, draw]
- id: coach-111-22
  ask: best-discard
  themes: [ca-chet]
  level: medium
  record:
    hands: [Ah 2d 4d 4c 5s 6s 8s 10d Qd Kd, 3h 5h 8d 9s Qh Qs Qc Kh Kc, 2c 3d 4h 7d 7c 8c 9h 10s Ks, Ad Ac 3c 5d 5c 6d
        10c Js Jc]
    stock: 7h 4s 6c 3s Jh As 7s 9c 10h 2s 9d Jd 2h 6h 8h
    moves: [discard 10d, draw, discard 9s, draw, discard Ks, draw, discard 3c, draw, discard 8s, draw, discard Jh, draw,
      discard 10s, draw, discard 7s, eat, discard 3s, draw, discard 9c, eat, discard 9h, draw]
- id: coach-116-26
  ask: best-discard
  themes: [danh]
  level: medium
  record:
    hands: [2s 2c 6c 7d 7s 8h 10s Jh Qh Ks, As 3d 3s 3c 4s 6h 8c Js Kh, 2h 4d 5h 7c 8s 9s 9c 10d Qc, Ah 2d 3h 5d 9d Jc
        Qd Qs Kd]
    stock: Ac Kc 10c 6d 6s Jd 9h Ad 10h 4c 4h 5s 5c 8d 7h
    moves: [discard Ks, draw, discard Kh, draw, discard 10d, draw, discard 5d, draw, discard 10s, draw, discard Js, draw,
      discard Jd, eat, discard Qs, draw, discard Qh, draw, discard 8c, eat, discard 5h, draw, discard 10h, eat, discard
        7s, draw]
- id: coach-132-18
  ask: best-discard
  themes: [doc-bai]
  level: hard
  record:
    hands: [Ah Ad 2s 2c 4s 4c 5h 6s 7s Jh, 2h 3d 8h 9h 9c 10d 10c Js Qh, 2d 3h 4d 5s 5c Qs Qc Kh Kc, As 3c 4h 5d 7d 8s
        8c 10s Qd]
    stock: 6h 9d Ks 7h 6c 7c 9s 3s 6d 10h Jd Kd Jc 8d Ac
    moves: [discard Jh, draw, discard 3d, eat, discard 3h, draw, discard Qd, draw, discard Ks, draw, discard Qh, eat,
      discard Kc, draw, discard 4h, eat, discard 5h, eat]
- id: coach-133-26
  ask: best-discard
  themes: [doc-bai]
  level: hard
  record:
    hands: [As 3h 6c 7c 10h 10s Jh Jc Qh Qc, 2s 4d 4c 6h 8c 9d 9c Qd Kc, Ad 2h 2c 3s 5d 5s 5c Kd Ks, Ah Ac 4h 7d 8d 9h
        9s Jd Js]
    stock: 2d 6s 10d 5h 7s 8h 4s 3d Qs 6d 3c 7h 10c 8s Kh
    moves: [discard 3h, draw, discard 6h, draw, discard Ad, eat, discard 4h, draw, discard 10d, draw, discard 5h, eat,
      discard 3s, draw, discard 9h, eat, discard As, draw, discard Kc, eat, discard 6s, draw, discard 4s, draw, discard
        3d, eat]
- id: coach-134-22
  ask: best-discard
  themes: [doc-bai]
  level: medium
  record:
    hands: [2h 3h 5s 6h 6d 7c 9h Js Qs Kc, As Ac 2d 3d 3s 4d 5d 6c Kh, Ah 3c 8h 8c 9s Jh Jc Qh Qc, Ad 2c 4c 5h 7d 8d 9d
        10d Kd]
    stock: 5c 8s 7h 6s 7s 4s 10s 2s 10h 4h 10c Jd 9c Ks Qd
    moves: [discard Kc, draw, discard Kh, eat, discard 9s, draw, discard 5h, draw, discard 5s, eat, discard 6c, draw,
      discard 6s, draw, discard Kd, draw, discard 4s, draw, discard 10s, draw, discard 3c, eat]
- id: coach-135-20
  ask: best-discard
  themes: [mom]
  level: hard
  record:
    hands: [4s 6d 6c 8d 8s 8c 10h 10s Qd Kh, 2d 2s 4c 5s 6h 7s 8h Qs Kd, Ac 2h 2c 4h 4d 5h 9h 9d Qc, Ah 3d 5d 5c 7d 7c
        Jh Jd Jc]
    stock: 3c 6s 9s Ks 7h 9c Qh As 10d 3h 10c Kc Js Ad 3s
    moves: [discard 4s, draw, discard Qs, draw, discard 6s, draw, discard 9s, eat, discard Kh, draw, discard 7s, draw,
      discard Qc, draw, discard Ah, draw, discard Qd, draw, discard 5s, draw]
- id: coach-140-16
  ask: best-discard
  themes: [doc-bai]
  level: medium
  record:
    hands: [Ah 2h 2d 3s 9s Jh Jc Qd Qs Kh, 3h 3c 6d 7d 7s 10h 10s Jd Js, 2c 5h 5s 6s 8d 9h 9c 10d Qc]
    stock: 8c 7c Kc 5c 8h 8s 4s 9d 4c Ad 4h
    moves: [discard 9s, eat, discard Jd, draw, discard Qc, eat, discard 3s, eat, discard 10h, draw, discard 9h, draw,
      discard Kc, draw, discard 5c, eat]
- id: coach-143-24
  ask: best-discard
  themes: [chot-an-toan]
  level: medium
  record:
    hands: [2h 2s 5d 6c 8s 9h 9d Qh Qs Kd, 3h 3s 4h 4c 6d 8c 9c 10s Qc, As 2c 3d 5h 5s 8h 9s 10d Jh, Ah 3c 5c 6s 7c 10h
        10c Jc Kh]
    stock: Ks 7h 6h 4s Kc Ad 8d 7d 2d 4d Js Jd Qd Ac 7s
    moves: [discard Kd, draw, discard Ks, draw, discard Jh, draw, discard Kh, draw, discard 8s, draw, discard 10s, draw,
      discard 10d, eat, discard Jc, draw, discard 6c, draw, discard Kc, draw, discard 9s, draw, discard 4d, draw]
- id: coach-146-20
  ask: best-discard
  themes: [ca-chet]
  level: hard
  record:
    hands: [Ad 3c 4c 5h 5s 6s 8d 10c Jc Qs, 2s 4h 5c 6d 9h 9d 10h 10s Kh, Ac 2c 3d 4d 5d 7d 10d Qd Qc, As 3s 4s 6h 8h
        8s 8c Jd Kc]
    stock: Jh Ah 9s Js 7c 7h 2d 2h Ks Qh 9c 7s 3h Kd 6c
    moves: [discard Qs, draw, discard 6d, eat, discard Qc, draw, discard Kc, draw, discard 9s, eat, discard 5c, draw,
      discard Js, draw, discard Jd, draw, discard 8d, draw, discard Kh, draw]
- id: coach-148-16
  ask: best-discard
  themes: [ca-chet]
  level: medium
  record:
    hands: [3c 8h 9h 9d 9c 10d 10s Jd Kh Kd, 2d 2s 4h 5d 5c 6h 6s 9s Kc, Ad 2c 3d 3s 6d 6c 8c Jh Qd, As 4s 5h 7c 8d 10c
        Js Qh Qc]
    stock: 10h 7s Ah 8s Ks 5s Jc 7d 4c Ac Qs 7h 3h 2h 4d
    moves: [discard 10s, draw, discard 4h, draw, discard Jh, draw, discard 8d, eat, discard 3c, draw, discard Kc, draw,
      discard Ks, draw, discard Js, draw]
- id: coach-150-8
  ask: best-discard
  themes: [danh]
  level: medium
  record:
    hands: [2d 2c 4c 5h 6h 7h 7d 7s 8d 9d, 5d 6d 8h 10d 10c Jh Jc Kd Ks, 3c 4h 5s 6s 6c 8c 9c Qs Qc, Ad 3d 3s 5c 7c 9h
        Jd Qd Kh]
    stock: Js 10s Ah 4s Ac Kc 3h Qh 2s 4d 10h 8s 2h 9s As
    moves: [discard 7s, draw, discard 8h, draw, discard 4h, draw, discard 9h, draw]
- id: coach-153-16
  ask: best-discard
  themes: [danh]
  level: medium
  record:
    hands: [4h 5d 8d 9d 9s 10d Jd Js Qd Kd, As 2d 3s 3c 4c 8c 9h Jh Jc, 2s 2c 3h 5h 5c 6d 7c 10c Kc, 4d 4s 6s 7h 7s 8h
        10h Qh Kh]
    stock: 10s Ac 6h Qc Ad Qs 5s 8s Ah 3d Ks 6c 7d 9c 2h
    moves: [discard 5d, draw, discard 10s, draw, discard Kc, draw, discard 10h, draw, discard Qc, draw, discard 8c, draw,
      discard Qs, draw, discard 4d, draw]
- id: coach-158-26
  ask: best-discard
  themes: [chot-an-toan]
  level: hard
  record:
    hands: [Ac 3h 6d 6s 8h 8s 9s 10d Qh Ks, 2h 2c 3s 3c 4h 7d Jd Qs Kd, Ah 3d 7s 9h 9c 10h Qd Kh Kc, As 4d 5c 6c 7h 8c
        Jh Js Qc]
    stock: 5h 2d 7c 4s 10s 2s 8d Ad 6h 4c 9d Jc 10c 5d 5s
    moves: [discard Ks, draw, discard Qs, draw, discard 7s, draw, discard 4d, draw, discard Qh, draw, discard 10s, draw,
      discard Qd, draw, discard Qc, draw, discard 10d, draw, discard 7d, draw, discard 4c, eat, discard 8d, eat, discard
        9s, draw]
- id: coach-161-22
  ask: best-discard
  themes: [chot-an-toan]
  level: medium
  record:
    hands: [Ac 2c 5c 6d 6s 7c 8s Jh Js Kh, Ah 3d 3s 4c 5d 6c 8d Jc Kc, As 4d 4s 5s 7s 8h 9c 10s Qd, Ad 2d 2s 3h 5h 9h
        9d Jd Qh]
    stock: 10d 10c 2h 7d 9s 3c 8c 4h Kd Qc 6h 10h Qs 7h Ks
    moves: [discard Kh, draw, discard Ah, draw, discard 8h, draw, discard Qh, draw, discard Js, draw, discard 9s, draw,
      discard Qd, draw, discard 8c, draw, discard Jh, draw, discard Kc, draw, discard Qc, draw]
- id: coach-170-16
  ask: best-discard
  themes: [doc-bai]
  level: hard
  record:
    hands: [3d 4h 5s 5c 6h 9s 10s Jh Jd Ks, Ad 2d 3h 3c 5h 7s 10d 10c Qs, Ah 4d 6c 8h 8s 8c 9d Qh Kd, 2h 2s 3s 4s 6d 7d
        7c 9h Jc]
    stock: Js As Qd Ac 2c 5d Kh 8d 4c 6s 9c Kc 10h Qc 7h
    moves: [discard 3d, eat, discard 7s, draw, discard Kd, draw, discard Jc, eat, discard 6h, draw, discard 5h, draw,
      discard Qh, draw, discard 9h, draw]
- id: coach-177-30
  ask: best-discard
  themes: [chot-an-toan]
  level: hard
  record:
    hands: [Ac 2d 2s 5c 7c 9c 10s Jd Qc Kc, Ah Ad 7h 7s 8d 9h 10h Kh Ks, As 3d 6s 9d 9s Jh Js Qh Kd, 3h 3s 3c 5d 6c 7d
        8h 10d Qd]
    stock: 8c 6h Jc 4h 8s 4s 10c 4c 5h 2c 5s Qs 4d 6d 2h
    moves: [discard Jd, draw, discard 10h, eat, discard Kd, draw, discard 7d, draw, discard 10s, draw, discard 9h, eat,
      discard Js, draw, discard 10d, draw, discard Ac, eat, discard Ks, draw, discard 10c, draw, discard Qd, draw, discard
        9c, draw, discard Kh, draw, discard 3d, eat]
- id: coach-179-26
  ask: best-discard
  themes: [danh]
  level: medium
  record:
    hands: [Ac 4d 4c 5h 7d 7c 10h Jh Js Qd, Ad 4h 5c 6h 8h 8d 9d 10c Qs, Ah 2d 3h 6d 9h Qh Qc Ks Kc, 2h 2s 2c 3c 4s 5d
        5s 6s Jc]
    stock: Jd 7h Kd 8c As 6c 3d Kh 8s 10s 10d 3s 9c 7s 9s
    moves: [discard Qd, draw, discard Qs, eat, discard 9h, draw, discard Jc, eat, discard 10h, draw, discard 10c, draw,
      discard 8c, draw, discard As, draw, discard 5h, eat, discard 5c, draw, discard 6d, draw, discard Kh, draw, discard
        8s, eat]
- id: coach-184-24
  ask: best-discard
  themes: [doc-bai]
  level: medium
  record:
    hands: [3h 4s 7h 8d 8s 9c Js Qd Kh Kc, Ac 2h 3s 5s 6s 9h 9s Qs Kd, Ad As 2c 4c 5h 5c 9d Jc Qh, 3d 3c 6d 7d 7s 8c 10s
        10c Jh]
    stock: 4h 7c 6h Qc 6c 2s 10h Jd 8h 5d Ks 4d 2d 10d Ah
    moves: [discard Qd, draw, discard Kd, draw, discard Jc, draw, discard Jh, draw, discard Js, draw, discard Qs, draw,
      discard Qh, draw, discard 8c, eat, discard 9c, eat, discard Ac, eat, discard 9d, draw, discard Jd, draw]
- id: coach-186-18
  ask: best-discard
  themes: [danh]
  level: medium
  record:
    hands: [Ah Ad 7s 8h 8c 10s Jh Jd Jc Kc, 2s 2c 3d 4h 5c 8s 9h 9s Js, 2d 4c 5d 6h 6d 8d 9d Qd Ks, As 3h 3c 7d 7c 9c
        Qh Qs Kh]
    stock: 10d Kd 10h 2h Ac 4d 4s 5h 5s 3s Qc 10c 6s 6c 7h
    moves: [discard 10s, eat, discard 5c, draw, discard Ks, draw, discard 9c, draw, discard 7s, draw, discard 9h, draw,
      discard Qd, eat, discard As, eat, discard 10h, draw]
- id: coach-188-26
  ask: best-discard
  themes: [chot-an-toan]
  level: medium
  record:
    hands: [3d 4h 5h 6s 7c 8c Jh Jd Jc Qs, Ad 2c 3h 4d 6h 9c 10s Kd Kc, 3c 4s 5d 5s 9h Js Qd Kh Ks, Ah Ac 5c 8h 8s 9d
        10h 10d Qc]
    stock: 7s Qh 10c 6d 4c 2h 6c 2s 9s 8d 7h 7d 3s 2d As
    moves: [discard 6s, draw, discard 10s, draw, discard 9h, eat, discard Qc, draw, discard 3d, draw, discard 9c, draw,
      discard Ks, draw, discard 8s, draw, discard 10c, draw, discard 7s, draw, discard Kh, draw, discard 5c, eat, discard
        Qs, draw]
- id: coach-191-26
  ask: best-discard
  themes: [chot-an-toan]
  level: hard
  record:
    hands: [Ad 2s 5d 6c 7s 9h Jh Jd Qs Kd, As 3d 3s 7d 9d Jc Qh Qd Kh, 4s 4c 5h 5c 6s 7h 8c 9c Js, 2h 3h 3c 4h 5s 6d 7c
        8h 10s]
    stock: 10c Kc 9s 2d 2c 8d Ks Qc 8s 10d 10h Ac Ah 4d 6h
    moves: [discard 7s, draw, discard 9d, draw, discard Kc, draw, discard 8h, draw, discard 6c, draw, discard 7d, draw,
      discard Js, eat, discard 7c, draw, discard Qs, eat, discard Kh, draw, discard Qc, draw, discard 6d, draw, discard
        Kd, draw]
- id: coach-193-20
  ask: best-discard
  themes: [doc-bai]
  level: medium
  record:
    hands: [2c 5c 6s 7s 8h 9c 10h Kh Kd Kc, Ah 4h 4c 5s 6d 7c Js Qh Ks, Ad 3h 4s 6c 7h 9h 10s Jd Jc, As 2s 3d 5h 7d 8d
        8c 10d Qs]
    stock: 3s 4d 2h 3c 8s 5d Qc Qd 9d 10c Ac Jh 9s 6h 2d
    moves: [discard 9c, draw, discard 6d, draw, discard 10s, draw, discard Qs, draw, discard 10h, draw, discard Qh, draw,
      discard 6c, draw, discard Qc, draw, discard Qd, draw, discard 9d, draw]
- id: coach-194-20
  ask: best-discard
  themes: [ca-chet]
  level: hard
  record:
    hands: [As Ac 4c 6d 7d 8h Qd Qc Ks Kc, 4d 6h 6s 7h 8d 8s 9h 9c 10d, 2d 2s 3h 4s 5h 6c 8c Qs Kd]
    stock: Jd 5c 7s 9d Qh Js Kh 10h 3d 5s 5d
    moves: [discard 8h, eat, discard 4d, draw, discard Qs, eat, discard 4c, draw, discard 9c, draw, discard 7s, draw,
      discard Kc, draw, discard 5c, draw, discard Kd, draw, discard Ks, draw]
- id: coach-201-20
  ask: best-discard
  themes: [chot-an-toan]
  level: hard
  record:
    hands: [5d 7h 7d 7s 9c 10c Js Qc Kd Ks, Ad 2h 2s 3d 4d 5s 8c Jc Kc, As 3c 4h 5c 6s 7c 8h Jd Kh]
    stock: 4s 9d Qd Jh 6h Ac 6c 2d 9s 2c 10h
    moves: [discard 5d, eat, discard 8c, draw, discard Kh, eat, discard Js, draw, discard 9d, draw, discard 8h, draw,
      discard 9c, draw, discard Ad, draw, discard Qd, draw, discard Jh, draw]
- id: coach-205-32
  ask: best-discard
  themes: [chot-an-toan]
  level: medium
  record:
    hands: [Ac 3d 3s 5s 7h 9c 10s 10c Jh Js, Ah 4h 5c 6h 7s 7c 8d Qh Kh, Ad 4s 4c 5h 5d 9d 10h Jc Kc, 2d 2s 6s 6c 8h 8c
        Qs Qc Ks]
    stock: 7d 4d 3c 6d 9s As 3h 2h 10d Jd 2c Qd 8s 9h Kd
    moves: [discard 7h, eat, discard 8d, draw, discard 10h, draw, discard 4d, draw, discard 5s, draw, discard 5c, eat,
      discard 7d, draw, discard 9s, eat, discard Jh, eat, discard Ah, draw, discard 9d, draw, discard 3h, eat, discard
        Ac, draw, discard 6d, draw, discard Ad, draw, discard 8h, draw]
- id: coach-207-22
  ask: best-discard
  themes: [doc-bai]
  level: hard
  record:
    hands: [Ah 3h 6d 7s 8d Jh Qc Kh Kd Kc, As 2s 5c 8s 9d 9c Jc Qd Ks, Ad 2d 3c 4c 6h 7h 9s 10s Qh, Ac 2c 3d 4s 5d 6c
        7c 8h 10h]
    stock: 6s 2h 5h Js 4d Jd 4h 3s 10d 5s 10c 8c 7d 9h Qs
    moves: [discard Qc, draw, discard Ks, draw, discard Qh, draw, discard 4s, draw, discard 7s, eat, discard Qd, draw,
      discard Ad, draw, discard Jd, eat, discard 8d, draw, discard 5c, eat, discard 4d, eat]
- id: coach-208-24
  ask: best-discard
  themes: [chot-an-toan]
  level: medium
  record:
    hands: [Ac 3d 5c 6d 7h 10h 10d Js Qs Kh, As 6s 6c 7s 8d 8c Qh Qc Ks, Ad 3h 3s 4s 4c 8s 9c 10s Kc, 2h 2c 4h 5d 7d 8h
        9h Jh Jc]
    stock: 6h Ah 10c 5h 9d 5s Jd Kd 2s 2d Qd 7c 3c 4d 9s
    moves: [discard Kh, draw, discard Ks, draw, discard 9c, draw, discard 7d, draw, discard 6d, eat, discard 7s, draw,
      discard Kc, draw, discard 8h, draw, discard 3d, draw, discard Kd, draw, discard 9d, draw, discard 4h, draw]
- id: coach-211-26
  ask: best-discard
  themes: [chot-an-toan]
  level: medium
  record:
    hands: [Ah Ad Ac 3d 3s 4h 6h 6d 9s Jh, 2h 3c 4c 5s 7s 8c 9d Qs Kh, 2s 5d 6s 7h 10h 10c Jc Qc Kd, As 4s 6c 8h 9h 10s
        Jd Js Qh]
    stock: 7c Ks 2c 5c 7d 4d 10d Kc 9c 2d 3h Qd 5h 8s 8d
    moves: [discard Jh, draw, discard Kh, draw, discard 7h, eat, discard 6c, eat, discard 9s, draw, discard Qs, draw,
      discard 6s, draw, discard 7d, draw, discard 4d, draw, discard 2h, draw, discard 10h, draw, discard Qh, draw, discard
        4h, draw]
- id: coach-213-26
  ask: best-discard
  themes: [danh]
  level: medium
  record:
    hands: [Ad Ac 3d 4h 4c 7h 7s 8d 9d Jc, 2s 3c 4d 5d 6d 8c 10h Qd Kc, 2h 3h 3s 4s 5h 6h 7c 8h Jh, Ah 2d 5s 6s 7d 9c
        10d Qh Ks]
    stock: Qs Kd 10s 9h Jd Js 6c 10c Qc 8s 9s Kh 5c 2c As
    moves: [discard Jc, draw, discard Kc, draw, discard 7c, draw, discard Ks, draw, discard 7s, draw, discard 10h, draw,
      discard Kd, draw, discard Qh, draw, discard 10c, draw, discard Jd, eat, discard 8h, draw, discard 9c, eat, discard
        7h, draw]
- id: coach-250-18
  ask: best-discard
  themes: [danh]
  level: medium
  record:
    hands: [As 4c 5h 5c 6d 7h Jd Js Jc Kd, 2c 3h 5s 6h 6s 6c 7c 9c Kh, 2d 2s 3s 7d 7s 8s 10h 10s Qs, Ac 5d 8h 9h 9s 10c
        Qd Qc Ks]
    stock: 4d Ah 3c Kc 10d 8c 4h Ad Jh Qh 3d 9d 4s 2h 8d
    moves: [discard 6d, eat, discard Kh, draw, discard Qs, eat, discard Ks, draw, discard 7h, draw, discard 5s, draw,
      discard Kc, draw, discard 5d, eat, discard Kd, draw]
- id: coach-253-8
  ask: best-discard
  themes: [danh]
  level: medium
  record:
    hands: [Ah 2c 8s 8c 9d 9s 10s 10c Js Jc, As Ac 3c 4c 7h 7d 8d 9c 10h, Ad 2h 4h 4d 6h 7s 10d Kh Ks, 2s 3h 3s 6d 6c
        8h 9h Qd Kd]
    stock: 7c 5h Qs 5d 5c Qc 4s 6s Jh Qh 2d 5s Jd Kc 3d
    moves: [discard 2c, eat, discard 10h, draw, discard 10d, draw, discard Kd, draw]
- id: coach-261-26
  ask: best-discard
  themes: [chot-an-toan]
  level: hard
  record:
    hands: [3d 4s 5h 5c 7h 7d 9d 9s Jc Kd, As 2s 2c 3h 3s 6c 8h Js Qs, 2h 4h 4d 7s 7c 8s 9c 10s Qd, Ad 2d 6d 8d 9h 10c
        Jd Qh Ks]
    stock: 5s Jh 10d 5d 4c Ac 3c Kh 6s 10h Qc Kc 6h 8c Ah
    moves: [discard Kd, draw, discard 8h, draw, discard Qd, draw, discard 9h, eat, discard Jc, draw, discard 6c, draw,
      discard Jh, draw, discard Ks, draw, discard 4s, eat, discard 5d, draw, discard Kh, draw, discard Jd, draw, discard
        10h, draw]
- id: coach-262-28
  ask: best-discard
  themes: [chot-an-toan]
  level: hard
  record:
    hands: [2d 5h 6h 6s 8d 8c 10c Jd Qs Kd, 3d 4d 4c 8s 9d 10d 10s Kh Kc, Ah 2c 3s 3c 4s 5d 9h 10h Qc, As Ac 2s 3h 5c
        7h 7c 8h Qh]
    stock: 9c 2h Jc 6d 6c 9s Qd 4h Ks Js 7s Jh 5s Ad 7d
    moves: [discard Qs, draw, discard 8s, draw, discard 5d, draw, discard Jc, draw, discard 5h, draw, discard 6c, draw,
      discard Qc, draw, discard Qh, draw, discard 4h, eat, discard 3d, eat, discard 4s, draw, discard Qd, eat, discard
        2d, draw, discard Js, draw]
- id: coach-286-28
  ask: best-discard
  themes: [chot-an-toan]
  level: medium
  record:
    hands: [Ah As 2d 2s 3h 6c 7s 8d Jd Kc, Ad 2h 3s 7c 9c 10h 10d Qs Kd, Ac 3d 5h 5d 7d 9d 10s Qh Qd, 3c 4s 5s 8h 9h 10c
        Jc Kh Ks]
    stock: Jh 6d 9s 4d 8c 4h 8s 5c 6h Qc 7h 6s Js 4c 2c
    moves: [discard Kc, draw, discard 3s, draw, discard 10s, draw, discard 3c, draw, discard Jd, draw, discard Kd, draw,
      discard 9d, eat, discard 8h, draw, discard 6c, eat, discard Qs, eat, discard 3d, draw, discard Ks, draw, discard
        6h, draw, discard Qc, draw]
- id: coach-289-28
  ask: best-discard
  themes: [danh]
  level: medium
  record:
    hands: [2h 2s 5s 9d 10d Jh Js Qc Kd Ks, Ah As 3d 4c 5d 5c 7s 9c Qd, Ad Ac 3c 7h 8d 10h 10s Jd Qh, 3s 4h 5h 6h 7d 8h
        9s Jc Kh]
    stock: 6c 3h 4d 2c 8c 4s 7c 6d Qs 9h Kc 6s 8s 10c 2d
    moves: [discard Qc, draw, discard Qd, draw, discard 8d, draw, discard Kh, eat, discard 5s, eat, discard 9c, draw,
      discard Jd, draw, discard Jc, eat, discard 10d, draw, discard 7s, draw, discard Ad, draw, discard 9s, draw, discard
        Qs, draw, discard 9h, draw]
- id: coach-291-24
  ask: best-discard
  themes: [chot-an-toan]
  level: medium
  record:
    hands: [2h 2s 3h 3s 4s 8c 9d 9c 10d Qc, Ad As Ac 2d 2c 5s 6d 8h Kc, Ah 3d 4h 5d 5c 7h 7c 9s Qs, 4d 4c 7s 9h 10h 10c
        Jd Jc Kh]
    stock: Kd 6c 10s Qd 8s 3c Ks Jh Qh 8d Js 6s 6h 7d 5h
    moves: [discard Qc, draw, discard 8h, draw, discard 9s, draw, discard Kh, draw, discard Qd, draw, discard 8s, draw,
      discard Qs, draw, discard Ks, draw, discard Jh, draw, discard Kd, draw, discard 8d, draw, discard 9h, eat]
- id: coach-298-12
  ask: best-discard
  themes: [ca-chet]
  level: medium
  record:
    hands: [Ad As Ac 4s 7d 8d 9d 10h Jc Kh, 2h 2s 2c 3s 3c 4d 6h Qs Kc, 3h 5d 6d 6c 9c 10d 10c Qd Qc, 2d 3d 5h 6s 7h 7s
        8c Jd Kd]
    stock: Ah 4c Js 9s 7c Ks 5c Jh Qh 10s 8s 5s 9h 4h 8h
    moves: [discard Kh, draw, discard Kc, draw, discard 3h, draw, discard 8c, draw, discard Jc, draw, discard Qs, eat]
- id: coach-304-18
  ask: best-discard
  themes: [danh]
  level: medium
  record:
    hands: [Ac 4h 4d 6s 7c 8c 9c 10h Jd Kh, 2d 2s 3s 5s 6d 8h 9s Jh Qh, As 3h 3d 5h 6c 7h 10d Jc Qc, Ad 4c 6h 8s 9h 10c
        Qd Qs Kd]
    stock: 7s Js 5d 4s 2c Ks 2h 8d 10s 7d Ah 9d Kc 5c 3c
    moves: [discard Kh, eat, discard 9s, draw, discard 10d, draw, discard 10c, eat, discard Jd, draw, discard 8h, draw,
      discard As, draw, discard 9h, draw, discard Ks, draw]
- id: coach-311-6
  ask: best-discard
  themes: [danh]
  level: medium
  record:
    hands: [Ac 4h 5s 6d 6c 7d 8s 9d 9c Jc, 3h 5h 5d 6h 7h 7s 8d 9s 10d, As 2c 4c 5c 7c Jd Qc Kd Ks, 2d 3s 9h Jh Js Qh
        Qd Kh Kc]
    stock: 10h 8h 2h 2s 8c 10s 3c 4s 10c Qs 4d Ah 3d Ad 6s
    moves: [discard 8s, eat, discard 5d, draw, discard 10h, eat]
- id: coach-315-22
  ask: best-discard
  themes: [ca-chet]
  level: hard
  record:
    hands: [2h 3d 4s 5h 6h 7s 8d Kh Kd Kc, As Ac 3s 4d 6c 7c 10s Jh Jc, Ah Ad 3c 4h 7d 8s 8c Qh Ks, 2c 7h 9d 9c 10h Jd
        Js Qd Qc]
    stock: 4c 5d 9h 2s 9s 10d 5c 10c 2d 3h 5s 8h 6s 6d Qs
    moves: [discard 8d, draw, discard 10s, draw, discard Ks, draw, discard 7h, eat, discard 4s, eat, discard Jh, draw,
      discard Qh, eat, discard 10h, draw, discard 3d, draw, discard Jc, draw, discard 4h, draw]
- id: coach-317-24
  ask: best-discard
  themes: [danh]
  level: medium
  record:
    hands: [3d 4d 5d 5c 9d 10d 10c Kh Kd Ks, Ah 6c 7h 7c 8h 8c 9c Jh Kc, 2h 3s 6d 6s 7s 8d 8s 9h 10s, Ac 2s 4c 6h Jd Jc
        Qh Qd Qc]
    stock: 3h Qs 2c 7d 10h Ad 9s Js 2d As 4h 5h 3c 5s 4s
    moves: [discard 5c, eat, discard Jh, draw, discard 10s, draw, discard 6h, draw, discard 2c, draw, discard Kc, draw,
      discard 10h, draw, discard 4c, draw, discard 10c, eat, discard Ah, eat, discard 9h, draw, discard 2s, draw]
- id: coach-318-20
  ask: best-discard
  themes: [doc-bai]
  level: medium
  record:
    hands: [Ad 2h 3d 4h 6d 7s 8d 8s 10d Js, 3s 4d 5d 8h 9h 9s 10s Qs Kd, 2s 4s 5h 5c 7d 10c Jc Qc Kc]
    stock: Qd 2c 9d 6h 4c 3h Ac 8c Qh 9c 10h
    moves: [discard Js, eat, discard 3s, eat, discard 7d, eat, discard 10d, draw, discard Kd, draw, discard 2c, draw,
      discard 2h, draw, discard Qd, draw, discard 4c, draw, discard 4h, draw]
- id: coach-324-18
  ask: best-discard
  themes: [doc-bai]
  level: medium
  record:
    hands: [As Ac 6c 7h 7c 9c 10d Jh Kh Kc, 2h 2d 2c 3s 3c 6s 8c 9s 10c, 2s 5d 5c 6h 6d 8s 9h Qs Kd, 3d 4d 5s 8d 9d 10h
        Jd Jc Qd]
    stock: 7d Ks Ah 8h Qh 4s Js Ad 4h 10s 4c 7s 5h Qc 3h
    moves: [discard 10d, draw, discard 9s, draw, discard 2s, draw, discard 5s, draw, discard 9c, eat, discard 7d, eat,
      discard 6h, draw, discard 10h, draw, discard 4s, draw]
- id: coach-330-16
  ask: best-discard
  themes: [doc-bai]
  level: medium
  record:
    hands: [Ad 2s 3h 4h 4d 5h 6d 7c 8s Qc, As 6h 7s 8c 9s 10h 10c Qs Kh, 2h 2c 3c 4c 8d 9h Jc Qh Kd]
    stock: Qd 3d 6s 5d Jh 10d 8h 3s Js 5s Kc
    moves: [discard Qc, draw, discard 6h, draw, discard Kd, draw, discard 7c, draw, discard Kh, draw, discard 8d, draw,
      discard 10d, eat, discard 8c, draw]
- id: coach-331-28
  ask: best-discard
  themes: [danh]
  level: medium
  record:
    hands: [As 3d 3s 4h 5s 6h 6s 8d Qh Qs, Ac 2c 4s 7s 8c 9s Jh Js Ks, 2d 5c 8h 10s Jc Qd Qc Kh Kd, 2h 3h 4d 4c 7c 9h
        9d 10h 10d]
    stock: 2s Ad 10c 6c 9c 3c Jd 7h 7d 5d 5h Ah 6d Kc 8s
    moves: [discard 8d, draw, discard 8c, draw, discard 10s, eat, discard 7c, draw, discard 10c, draw, discard 6c, draw,
      discard 8h, draw, discard 4d, draw, discard Jd, eat, discard Ks, eat, discard 5c, eat, discard 9h, draw, discard
        Qs, draw, discard 9s, draw]
- id: coach-333-16
  ask: best-discard
  themes: [danh]
  level: hard
  record:
    hands: [Ah Ad 3d 4d 5d 7c 8h 10h Kh Kc, 4h 6h 8s 9c 10c Js Jc Qd Qs, 3h 4s 7d 8c 9h 9s 10d Jh Qc, As 2s 3s 3c 5h 6c
        8d Jd Kd]
    stock: 7s 6s 2h 7h 6d 9d Ac Ks 2c 10s 4c Qh 2d 5s 5c
    moves: [discard 7c, draw, discard Qs, draw, discard 10d, draw, discard 8d, draw, discard 10h, draw, discard Qd, draw,
      discard 8c, draw, discard 6c, draw]
- id: coach-347-22
  ask: best-discard
  themes: [doc-bai]
  level: medium
  record:
    hands: [Ah 3h 4s 6c 7s 8s 10h 10c Jh Ks, Ad 2h 4h 5s 8h 8c 10d 10s Qs, 2d 2c 7h 7c 9d 9s 9c Qh Kc, Ac 2s 3d 4d 6d
        7d Js Jc Qd]
    stock: 8d 6s Kh 3c 5h As 5c 3s Qc 6h Kd 9h 5d Jd 4c
    moves: [discard 6c, draw, discard 5s, draw, discard Qh, draw, discard Kh, draw, discard Ks, draw, discard 2h, eat,
      discard Kc, draw, discard Qd, draw, discard 4s, draw, discard Qs, draw, discard Qc, draw]
- id: coach-348-12
  ask: best-discard
  themes: [danh]
  level: hard
  record:
    hands: [Ah 4d 4s 4c 6s 7d 8c 9d Kd Kc, Ad 2s 6c 8s 10d Js Qh Qs Ks, 4h 5c 6h 7h 7s 7c 9s 10h Jd, Ac 2c 3h 5h 5s 6d
        9h Jh Qc]
    stock: 2d 10c Qd Kh 5d 10s 3c As 8d Jc 3d 3s 8h 2h 9c
    moves: [discard 8c, draw, discard Qh, draw, discard Jd, draw, discard 6d, draw, discard 6s, draw, discard 10d, eat]
- id: coach-351-24
  ask: best-discard
  themes: [chot-an-toan]
  level: hard
  record:
    hands: [3d 3c 5s 8s 8c 9d Jc Qd Qs Kd, Ah 2c 3h 4h 4c 7h 7d 9h Qh, As Ac 6d 9c 10d 10s Jd Ks Kc, Ad 2d 6h 7c 8h 8d
        10h 10c Kh]
    stock: 2s 5d 9s 6s Jh 6c Js 5h 3s 4d 2h 4s 5c Qc 7s
    moves: [discard Jc, draw, discard Qh, draw, discard 9c, draw, discard 7c, draw, discard 9d, draw, discard Ah, eat,
      discard Jd, draw, discard Kh, draw, discard Kd, draw, discard Jh, draw, discard Kc, draw, discard 9s, draw]
- id: coach-352-12
  ask: best-discard
  themes: [doc-bai]
  level: medium
  record:
    hands: [3d 3c 4s 5h 5d 6h 7d 9s 10h 10c, Ah 2h 5s 5c 6s 6c 7c 8d 9c, Ad As Ac 8h 10s Jd Qs Qc Ks, 3s 4h 4c 7h 7s 8s
        Jh Js Kd]
    stock: 2d Kh 2s 10d 4d Qd 9d Jc 3h Qh 6d Kc 2c 8c 9h
    moves: [discard 9s, draw, discard 9c, draw, discard Jd, eat, discard Kd, draw, discard 10c, draw, discard 10d, draw]
- id: coach-354-22
  ask: best-discard
  themes: [danh]
  level: hard
  record:
    hands: [3s 3c 5h 6h 6c 7d 7c 9d Qc Kh, Ad 2c 7h 8d 8c Qh Qd Ks Kc, Ac 2h 6d 7s 10h 10s Jd Qs Kd, 4s 5d 6s 8h 8s 9s
        10d Jh Jc]
    stock: Ah 3h 4h Js 4d As 3d 10c 2s 9c 5s 2d 9h 4c 5c
    moves: [discard Kh, eat, discard 7h, draw, discard 7s, eat, discard 10d, draw, discard Qc, eat, discard 2c, draw,
      discard 6d, draw, discard 8h, draw, discard 4d, draw, discard 8c, draw, discard 3d, draw]
- id: coach-358-26
  ask: best-discard
  themes: [doc-bai]
  level: hard
  record:
    hands: [As 2s 3d 4h 6h 6c 7h 8d 8s Qh, 3h 3s 6s 7c 9s Jh Qd Ks Kc, 2d 4s 4c 6d 7s 8h 8c 9h 10c, Ad 2h 5h 5d 5c 10h
        Jc Qs Qc]
    stock: Ac 5s Js 10s Ah Kh 7d 2c Jd 3c Kd 10d 9d 4d 9c
    moves: [discard Qh, draw, discard 9s, draw, discard 6d, draw, discard 10h, draw, discard 3d, eat, discard 7c, draw,
      discard 7s, draw, discard Kh, draw, discard 10s, draw, discard 6s, eat, discard 4c, draw, discard 2h, draw, discard
        3c, eat]
- id: coach-361-22
  ask: best-discard
  themes: [chot-an-toan]
  level: medium
  record:
    hands: [2s 3c 4s 5s 6d 7h 10c Qd Kd Kc, Ac 2c 4h 4d 5d 5c 6h 7s 9d, Ah 2h 3h 3d 5h 7c 8h 10d Kh, Ad 6s 7d 8c 9h 10s
        Jh Jd Ks]
    stock: 4c Qc Qs 10h 8s Qh As Js 9c 6c 9s 8d 3s 2d Jc
    moves: [discard 10c, draw, discard 9d, draw, discard 8h, draw, discard 8c, draw, discard 10h, draw, discard 6h, draw,
      discard 10d, draw, discard 7d, draw, discard 7h, draw, discard 9c, draw, discard 5h, draw]
- id: coach-362-30
  ask: best-discard
  themes: [danh]
  level: hard
  record:
    hands: [Ad 3d 4c 5h 7h 9h 9c Js Jc Qs, Ah As 5d 5c 7s 7c 8c 9s 10c, 2h 2d 3h 4h 6h 6c 9d 10h Ks, Ac 2s 3c 8h 10d Jh
        Qh Qc Kc]
    stock: 7d 10s Qd 8s 6d Kh 4s Jd Kd 8d 6s 2c 3s 5s 4d
    moves: [discard 4c, draw, discard 9s, draw, discard Ks, draw, discard 2s, draw, discard 8s, draw, discard 8c, draw,
      discard Kh, eat, discard 8h, eat, discard 5h, eat, discard 6d, eat, discard 9d, draw, discard 4s, draw, discard
        Qs, draw, discard Kd, draw, discard 8d, draw]
- id: coach-373-14
  ask: best-discard
  themes: [danh]
  level: hard
  record:
    hands: [2s 4s 5s 7c 8c 9s 10h 10c Jh Jc, 2h 3s 4c 5c 6c 7s 9h 9d Kd, Ad 5h 5d 6s 7d 10d Jd Qs Kc]
    stock: Qh 8s 3c 8h Js Qc 6h 3h 3d 10s Ac
    moves: [discard 9s, eat, discard Kd, draw, discard Kc, draw, discard Jc, draw, discard 7s, draw, discard 8h, eat,
      discard 7c, eat]
- id: coach-374-34
  ask: best-discard
  themes: [danh]
  level: hard
  record:
    hands: [Ad 2h 5h 6h 6d 6s 8c 10d 10c Jd, 3h 3s 4h 5s 7h 9h 10h Js Ks, 2d 2s 3d 3c 6c 7s 7c Qs Qc, 2c 4c 7d 8d 9s 9c
        Jc Kh Kc]
    stock: 4d 8h 5d Kd 9d 4s 5c As Qd 8s 10s Ah Qh Jh Ac
    moves: [discard 5h, eat, discard Ks, draw, discard 3c, eat, discard Kc, draw, discard 2h, draw, discard Js, draw,
      discard Kd, draw, discard Kh, draw, discard 4s, eat, discard 5d, eat, discard 2s, draw, discard Jc, draw, discard
        Jd, draw, discard Qd, eat, discard 7c, draw, discard 8s, eat, discard 10c, draw]
- id: coach-375-18
  ask: best-discard
  themes: [doc-bai]
  level: medium
  record:
    hands: [2h 3d 3c 4s 5d 6h 8c 9d 10s Qd, Ah Ad 2s 4h 4d 4c 8h 9s 10h, Ac 3s 5h 7d 8d 9c Jd Qc Ks, 2c 5c 6d 7s 9h Jh
        Qh Qs Kc]
    stock: Jc Kd 10c Kh 7h 6c 10d 8s Js 6s 7c As 5s 3h 2d
    moves: [discard 10s, draw, discard Jc, draw, discard 5h, draw, discard Kc, draw, discard Qd, draw, discard 9s, draw,
      discard Qc, eat, discard 10c, draw, discard Kh, draw]
- id: coach-376-24
  ask: best-discard
  themes: [doc-bai]
  level: medium
  record:
    hands: [2c 3h 4d 4c 8s 8c Jd Qd Qc Kd, As 2h 6h 6d 6s 9s 9c 10h Kc, Ac 2s 3s 4s 5c 9h 9d 10s Qh, 3c 5h 7d 7c 10c Js
        Jc Qs Ks]
    stock: 7s 7h Ah Jh 2d 8h Kh 10d Ad 4h 3d 8d 6c 5d 5s
    moves: [discard 3h, draw, discard 10h, draw, discard Qh, draw, discard 5h, draw, discard Qc, draw, discard Kc, draw,
      discard 10s, eat, discard 3c, eat, discard Jh, draw, discard Kh, draw, discard 5c, draw, discard Jc, draw]
- id: coach-379-24
  ask: best-discard
  themes: [danh]
  level: hard
  record:
    hands: [2d 3d 3s 5h 7d Jc Qh Qs Qc Kd, 2c 3h 4h 4s 5c 6h 8c 9c 10d, 2s 4c 6s 8h 9h 10c Qd Kh Kc]
    stock: 9d 5s 6d 10s 5d 7h 6c 7s 9s 2h As
    moves: [discard Kd, draw, discard 5c, draw, discard 10c, eat, discard 7d, draw, discard 2c, draw, discard Qd, eat,
      discard 5h, eat, discard 4s, eat, discard 4c, draw, discard 5d, draw, discard 6d, draw, discard 6c, draw]
- id: coach-385-18
  ask: best-discard
  themes: [doc-bai]
  level: medium
  record:
    hands: [2h 2d 3c 4c 5h 6d 7c 8d 9h 10d, As 3h 6s 6c 9s 9c Jh Qh Kc, Ah 4d 5s 7s 8h 8c 9d Jd Qc]
    stock: Kh 3s 7h Qd Jc 3d 2s 2c 4s 4h Js
    moves: [discard 9h, eat, discard 3h, draw, discard 4d, draw, discard 7c, draw, discard 7h, draw, discard 9d, eat,
      discard 6d, eat, discard Kc, draw, discard Kh, draw]
- id: coach-386-24
  ask: best-discard
  themes: [chot-an-toan]
  level: hard
  record:
    hands: [Ah Ad 2h 4c 5c 8h 9d Js Kh Kc, As 3h 3d 3s 5h 5s 7d 8s Qh, Ac 2c 4h 5d 7s 9c Jh Jd Qs, 2d 7h 8d 10s Jc Qd
        Qc Kd Ks]
    stock: 3c 9s 9h 6s 8c 4d 6c 10c 2s 7c 6d 10d 10h 4s 6h
    moves: [discard Js, draw, discard 8s, draw, discard 5d, draw, discard 10s, draw, discard 9d, draw, discard 8c, draw,
      discard Qs, eat, discard Jc, draw, discard 8h, draw, discard 10c, draw, discard Jd, draw, discard 8d, draw]
- id: coach-387-24
  ask: best-discard
  themes: [danh]
  level: hard
  record:
    hands: [2h 2d 6d 7d 7c 10c Js Jc Kd Ks, As 3h 4c 5h 6c 7h 9d 10h Kc, Ad 4s 5d 5c 8s 8c 9c 10s Qh, Ah 2c 3d 3s 6s 8d
        9s 10d Kh]
    stock: 4d Jd 8h 2s Ac 4h Qd 5s 6h Qc 7s 3c Jh Qs 9h
    moves: [discard Ks, draw, discard Kc, draw, discard Qh, draw, discard Kh, draw, discard Kd, draw, discard 10h, draw,
      discard Jd, draw, discard 9s, draw, discard 5s, draw, discard 9d, draw, discard Qc, draw, discard 2c, eat]
- id: coach-389-18
  ask: best-discard
  themes: [ca-chet]
  level: hard
  record:
    hands: [Ac 2d 4d 5c 7c 8h 9d 9c 10s Kc, Ad 2c 3h 3c 4h 5d 6d 7d Kh, Ah 3d 3s 5h 6c 8c Jd Qd Kd, As 2h 4c 5s 6s 8s
        9s Qs Qc]
    stock: Ks Js 7s 10h Qh 8d Jh Jc 10c 6h 10d 4s 7h 9h 2s
    moves: [discard 10s, draw, discard Ad, draw, discard Js, draw, discard 4c, draw, discard 10h, draw, discard Ks, draw,
      discard 5h, draw, discard Jh, draw, discard Ac, eat]
- id: coach-390-10
  ask: best-discard
  themes: [danh]
  level: hard
  record:
    hands: [Ad 2d 2s 3h 5h 7d 10c Jc Qd Kc, Ah 3s 6d 6c 7s 8c 9d 9c Qs, As 2h 3c 5d 5c 6h 10d Js Kh]
    stock: 5s 9h 6s 7h 8h 8s 4c 9s 8d Jh 4d
    moves: [discard 7d, draw, discard Qs, draw, discard Kh, draw, discard Kc, draw, discard Ah, draw]
- id: coach-402-22
  ask: best-discard
  themes: [danh]
  level: hard
  record:
    hands: [Ad 3c 4d 7c 8d 9d 10s Js Kh Ks, Ac 4c 5s 6h 6s 9h 9s 9c 10d, 2d 4s 6c 7d 7s 10h Jh Qs Kd, Ah 2h 2c 7h 8h 8s
        Jd Qd Kc]
    stock: 5h 3d Qh 6d 8c 2s 3h 5d 3s Qc 10c 5c 4h Jc As
    moves: [discard 7c, draw, discard 10d, draw, discard 4s, draw, discard Kc, eat, discard 4d, draw, discard 4c, draw,
      discard Kd, eat, discard Qh, draw, discard 3c, draw, discard Ac, draw, discard Qs, draw]
- id: coach-403-24
  ask: best-discard
  themes: [doc-bai]
  level: medium
  record:
    hands: [6c 7s 8s 8c 9c 10h Jd Js Kh Kc, 3h 3s 5h 5c 7h 10d Jh Qs Ks, Ah Ad 2c 5d 6d 7c 8h Jc Qh, Ac 2s 3d 3c 4d 6s
        7d 9h Qc]
    stock: 5s 6h 4s 2h 9s Qd 4c 9d Kd 10s 4h As 2d 10c 8d
    moves: [discard 10h, draw, discard Jh, draw, discard Qh, draw, discard 7d, draw, discard 6c, draw, discard 10d, draw,
      discard Qd, draw, discard 6s, eat, discard 2h, draw, discard 7h, eat, discard Jc, draw, discard Qc, draw]
- id: coach-407-16
  ask: best-discard
  themes: [chot-an-toan]
  level: hard
  record:
    hands: [2s 5d 5c 7d 7s 7c Qh Qc Kh Ks, 2h 3h 3c 8s 9h 9c 10s 10c Kd, Ah As 6h 7h 8h 8c Jh Js Jc]
    stock: 9d 6d Qs 2c 10h 2d Ad 5h Ac 6c Qd
    moves: [discard 2s, draw, discard Kd, draw, discard 8c, draw, discard Kh, draw, discard 8s, draw, discard 10h, draw,
      discard Ks, draw, discard 10c, draw]
- id: coach-410-24
  ask: best-discard
  themes: [danh]
  level: hard
  record:
    hands: [3c 4d 4s 4c 6c 8s 9h 9c Kh Ks, Ah 2d 3h 4h 5c 6s 7s Jd Qd, 2s 5h 6d 7c 8d 8c Qc Kd Kc, 2h 3s 5d 8h 10d 10c
        Jh Js Qh]
    stock: 6h 10h Jc 3d 7h Ad 2c 9d Qs 7d 10s 5s Ac 9s As
    moves: [discard 8s, eat, discard 5c, draw, discard 2s, draw, discard Js, draw, discard 6c, draw, discard Qd, draw,
      discard Qc, draw, discard 8h, draw, discard Jc, draw, discard Jd, draw, discard Qs, draw, discard 3s, draw]
- id: coach-411-24
  ask: best-discard
  themes: [chot-an-toan]
  level: medium
  record:
    hands: [Ah 2c 3h 3s 4s 7h 8h 10h Js Ks, Ad As 4h 4d 7d 7c 9s 9c Qc, Ac 2h 3c 5s 9d 10c Jc Kd Kc, 3d 5h 6h 6d 6s 6c
        7s 8d 8c]
    stock: Jh 5c 2d Qh 10s 5d Jd 10d Qs Qd 4c 8s Kh 9h 2s
    moves: [discard 2c, draw, discard Jh, draw, discard 9d, draw, discard 7s, draw, discard Ks, draw, discard Qc, eat,
      discard Kd, draw, discard 8c, draw, discard Qh, draw, discard 9c, draw, discard Qs, draw, discard Qd, draw]
- id: coach-416-14
  ask: best-discard
  themes: [ca-chet]
  level: medium
  record:
    hands: [3s 4d 5d 6s 9s 10h 10d Kh Kd Ks, 2h 2s 2c 4c 7s 9h 9d 10c Qs, Ah 3h 4h 4s 5c 6h 8d 10s Qc, 5h 6d 6c 7h 7d
        9c Jh Jc Qh]
    stock: Kc Js 7c 8c 2d Ac 8s As Qd 5s 8h Ad 3c 3d Jd
    moves: [discard 9s, eat, discard 10c, draw, discard 8d, eat, discard 6c, draw, discard Js, draw, discard 4c, eat,
      discard 6h, eat]
- id: coach-421-20
  ask: best-discard
  themes: [doc-bai]
  level: medium
  record:
    hands: [3d 4h 4c 5s 5c 6s 7d 7c 8c Jd, Ah 2c 6c 8h 8d 9d 10c Kd Ks, 2h 3s 3c 5h 6d 7s 9h Jc Qs, As Ac 2d 2s 4s 7h
        9s Qc Kh]
    stock: 3h 9c 10h 4d 10s 10d Ad Jh Qd Js 8s 5d Kc 6h Qh
    moves: [discard Jd, draw, discard 10c, draw, discard 7s, draw, discard 9s, draw, discard 3d, draw, discard 10s, draw,
      discard 10d, draw, discard 10h, draw, discard Jh, draw, discard Qd, draw]
- id: coach-423-24
  ask: best-discard
  themes: [chot-an-toan]
  level: medium
  record:
    hands: [4h 5d 5c 6d Jh Jd Jc Qs Qc Ks, Ad 2d 4s 5h 7d 10s Js Qh Kc, Ac 3h 3s 4c 5s 7s 9c 10c Qd, Ah As 2c 3d 4d 6s
        9h 10h Kd]
    stock: 7h 2h 6h 9d Kh 8d 2s 3c 10d 9s 8s 6c 8h 8c 7c
    moves: [discard 4h, draw, discard Qh, draw, discard Qd, draw, discard 2c, draw, discard 9d, draw, discard 4s, eat,
      discard 7s, draw, discard Kd, draw, discard 2s, draw, discard 3c, draw, discard 4c, draw, discard 8d, draw]
- id: coach-426-16
  ask: best-discard
  themes: [danh]
  level: hard
  record:
    hands: [3c 5h 5s 5c 7c 8h 9h 10h 10c Jc, 2h 2d 2s 3d 6c 9d Js Kh Ks, 4c 7d 8s 8c 9s 9c Jd Kd Kc, Ah Ac 3h 4h 4s 6h
        6d 8d Jh]
    stock: 2c 10d Ad 7h Qd 4d As Qc 10s 3s Qh 5d 7s Qs 6s
    moves: [discard 7c, draw, discard 9d, eat, discard 7d, eat, discard Jh, eat, discard 3c, draw, discard 6c, draw, discard
        4c, eat, discard 6h, draw]
- id: coach-427-24
  ask: best-discard
  themes: [chot-an-toan]
  level: medium
  record:
    hands: [Ac 2s 2c 3h 4c 5s 8d 8c 10d Kh, Ah As 2h 2d 4s 6d 7h 7d 9h, 3d 4h 8h Jd Jc Qd Qs Kd Kc, 3s 3c 5c 6s 6c 7c
        9d Js Qc]
    stock: 4d 9s Qh 10s 5d Jh 5h 9c 10c Ad 7s 8s 10h Ks 6h
    moves: [discard 5s, draw, discard 9h, draw, discard Qs, draw, discard Js, draw, discard Kh, draw, discard 4s, draw,
      discard 9s, draw, discard 9d, eat, discard 10s, draw, discard 7h, draw, discard 8h, draw, discard 6s, draw]
- id: coach-429-24
  ask: best-discard
  themes: [chot-an-toan]
  level: hard
  record:
    hands: [2s 4h 4c 6h 6c 8d 9c Jc Qd Kh, 2h 4d 4s 6d 7d 8s 9h Qs Qc, As 2c 3h 7c 8c Jh Jd Js Ks]
    stock: Kd 8h 7s 10s 2d 6s 3c 3d 10c 9s Ah
    moves: [discard Kh, draw, discard 9h, draw, discard Ks, draw, discard Qd, eat, discard Kd, draw, discard 10s, draw,
      discard 8d, eat, discard 8s, eat, discard 7c, draw, discard 7s, draw, discard 3c, draw, discard 2c, eat]
- id: coach-434-6
  ask: best-discard
  themes: [danh]
  level: hard
  record:
    hands: [As Ac 2h 3c 4s 5h 6c 8s 8c Js, 2d 4h 5c 6s 7s 8d Jh Qh Qs, 3h 3s 4d 7c 9s 9c 10d Jc Kc, 2s 6h 7d 8h 9h 9d
        Jd Qd Qc]
    stock: 2c 5d Ah 6d Ad 3d 4c 5s Ks 10h Kd 7h 10c Kh 10s
    moves: [discard Js, draw, discard 8d, draw, discard 10d, eat]
- id: coach-438-26
  ask: best-discard
  themes: [chot-an-toan]
  level: medium
  record:
    hands: [As 2d 5s 6h 6s 7d 7s Jd Qd Qs, Ad Ac 2s 2c 5d 7c 8h 9h 10d, 2h 3c 4h 4d 5h 6d 10s Jc Ks, 3h 3s 4s 4c 6c 8d
        10h Jh Kh]
    stock: 10c Qh 8c 7h 5c 9d 3d Js Ah 9s Kd Qc Kc 8s 9c
    moves: [discard 7d, draw, discard 5d, eat, discard Jc, draw, discard 8d, draw, discard 8c, draw, discard 7c, draw,
      discard 10s, draw, discard 9d, draw, discard 6h, eat, discard 10d, draw, discard 6d, draw, discard 6c, draw, discard
        9s, draw]
- id: coach-439-20
  ask: best-discard
  themes: [danh]
  level: hard
  record:
    hands: [Ad As 4d 5c 6s 9d 9c 10s Qh Qc, Ac 4h 6h 6d 10h Jh Jc Kd Kc, Ah 4s 5h 5s 7h 7d 8h 8c 10c, 3d 3c 6c 7s 8s 9h
        9s 10d Ks]
    stock: 2c Jd Qs 7c 8d Js 2d 2s 3s 5d Kh 4c 3h Qd 2h
    moves: [discard 10s, draw, discard 4h, draw, discard Jd, draw, discard 6c, draw, discard 5c, draw, discard 6h, eat,
      discard 7d, draw, discard 10d, draw, discard 4d, draw, discard 6d, draw]
- id: coach-440-8
  ask: best-discard
  themes: [danh]
  level: medium
  record:
    hands: [Ah Ad 2h 4d 6d 7d 10d Jh Qh Kd, 5h 6h 6s 7c 9h 9d 10h Kh Ks, 2s 3h 3d 4h 5d 7s 9s Js Kc]
    stock: Jc 10s 4s Qs Qc 5s 5c 8s Ac 8h 10c
    moves: [discard Kd, eat, discard 7c, draw, discard 2s, draw, discard Qh, draw]
- id: coach-443-30
  ask: best-discard
  themes: [doc-bai]
  level: hard
  record:
    hands: [Ah As 2h 6d 7h 8s 9c 10c Jd Qs, Ad 3c 4c 5h 7s 7c Jh Jc Kd, 2d 3h 4h 5c 6c 8h Js Kh Ks, 4d 5s 7d 8d 9s 10h
        10s Qd Qc]
    stock: 3s 4s 10d Qh 9d Kc 2c 6h 8c 3d 6s 5d 9h Ac 2s
    moves: [discard Qs, draw, discard 5h, eat, discard 8h, draw, discard Qd, draw, discard 8s, draw, discard Kd, eat,
      discard Js, eat, discard Qc, draw, discard 7h, eat, discard Jc, draw, discard 2d, draw, discard 10h, eat, discard
        6d, draw, discard Qh, draw, discard 8c, draw]
- id: coach-448-30
  ask: best-discard
  themes: [chot-an-toan]
  level: medium
  record:
    hands: [Ah 2h 4c 6h 7c 8d 9s 10h Ks Kc, As 3s 7s 8s 10d Jh Jc Qh Kh, Ac 2c 3d 6c 7d 8h 10s 10c Kd, Ad 4d 5s 6d 6s
        8c 9d Jd Qd]
    stock: Js 9h Qs 5d 5c Qc 9c 3c 4s 2s 2d 4h 7h 3h 5h
    moves: [discard 10h, eat, discard Jc, draw, discard 7d, draw, discard 8c, draw, discard 9s, eat, discard 10d, eat,
      discard 6c, eat, discard 5s, draw, discard 8d, draw, discard 5c, draw, discard 8h, draw, discard 4d, draw, discard
        7c, draw, discard 4s, draw, discard Js, draw]
- id: coach-449-10
  ask: best-discard
  themes: [danh]
  level: medium
  record:
    hands: [3c 5d 6h 6d 7h 9s 10h Jh Qh Qd, Ac 2d 2c 3d 8s 9d 9c Jd Kd, Ad As 5h 5s 6s 6c 7d 10c Ks, Ah 3h 4h 7s 7c 8c
        10s Jc Kc]
    stock: 8h 3s Kh 4c 2h 4d Qs 5c Js Qc 2s 4s 8d 10d 9h
    moves: [discard Qd, eat, discard 8s, draw, discard 10c, draw, discard 10s, draw, discard 9s, eat]
- id: coach-457-8
  ask: best-discard
  themes: [doc-bai]
  level: hard
  record:
    hands: [2h 2s 3h 5h 6h 7c 9h 9c 10s Kd, 2d 3s 3c 5d 7s 8c 10c Jh Ks, As Ac 3d 5s 8h 10d Qh Qs Qc, Ah 4c 6s 6c 7d 8d
        8s Jd Kc]
    stock: Kh 5c 2c 10h Qd 9s Js 6d 9d 4h Jc 4s Ad 4d 7h
    moves: [discard 10s, draw, discard 7s, draw, discard 8h, eat, discard Jd, draw]
- id: coach-458-20
  ask: best-discard
  themes: [chot-an-toan]
  level: medium
  record:
    hands: [Ad 6s 7h 7c 8s 9h Jd Js Jc Kd, 3s 3c 4d 7d 10h Jh Qs Qc Kc, As Ac 2h 2c 4h 5c 9c Qh Kh]
    stock: 4s 9d Ks Qd Ah 5d 6h 6d 6c 8c 8d
    moves: [discard 8s, draw, discard 7d, draw, discard 5c, draw, discard 6s, draw, discard Kc, draw, discard Kh, eat,
      discard Ad, draw, discard Jh, draw, discard Qh, draw, discard 6d, eat]
- id: coach-461-28
  ask: best-discard
  themes: [chot-an-toan]
  level: medium
  record:
    hands: [2s 2c 4h 5h 5s 6s 9d Kd Ks Kc, 5d 7c 8h 10c Jh Jd Jc Qh Qc, Ac 2h 4d 4s 4c 8d 9h 10d Qd, Ad 3d 3s 6h 6d 6c
        7s 9c Kh]
    stock: 2d 10h 8s As 10s 3c Js 7h 5c 7d 9s Ah Qs 8c 3h
    moves: [discard 9d, draw, discard 8h, draw, discard 2h, draw, discard Kh, eat, discard 6s, draw, discard As, draw,
      discard Qd, draw, discard 9c, draw, discard Js, eat, discard Qh, draw, discard 8d, draw, discard 5c, eat, discard
        4h, draw, discard 2d, draw]
- id: coach-462-18
  ask: best-discard
  themes: [chot-an-toan]
  level: hard
  record:
    hands: [2c 3h 3s 4h 4s 4c 5s 6h 8c Ks, Ah Ac 3d 3c 5c 7h 7s 8h 9c, 2h 5h 8d 10d 10c Jh Qs Qc Kd]
    stock: 6s 2d Qh 9s 10s Jd 10h 7c 9h 6c Ad
    moves: [discard 8c, draw, discard 9c, draw, discard Kd, draw, discard Ks, draw, discard 9s, draw, discard Jh, draw,
      discard Jd, draw, discard 10h, eat, discard 8d, draw]
- id: coach-467-14
  ask: best-discard
  themes: [danh]
  level: medium
  record:
    hands: [Ah As 4c 5c 6c 8d 10s Jd Qc Kh, 2h 4s 5h 8h 8c 9s 10h Jh Kd, Ac 2s 3d 6h 9h 9d 10d 10c Qh, Ad 2d 2c 5d 6d
        7h 7d Qd Qs]
    stock: 5s 9c 3h 4d 6s Js Jc 3c 8s 7c Kc Ks 7s 4h 3s
    moves: [discard Jd, draw, discard 9s, eat, discard Qh, eat, discard 7h, draw, discard 8d, eat, discard Kd, draw, discard
        6h, draw]
- id: coach-476-28
  ask: best-discard
  themes: [ca-chet]
  level: medium
  record:
    hands: [As 2s 2c 4c 7d 8h 8d 8s 8c 10d, Ah Ac 2h 3c 4s 6d 9h Js Qd, 4h 4d 5s 6h 6c 9s Qc Ks Kc, 2d 3d 5d 7h 10h 10c
        Jh Qh Kh]
    stock: 9d Qs 7c 9c 3s 6s Ad Jd 5h 3h 7s 5c Jc Kd 10s
    moves: [discard 10d, draw, discard Js, draw, discard 5s, draw, discard 10c, draw, discard 9c, eat, discard 6d, eat,
      discard 9s, draw, discard 5d, draw, discard 6s, draw, discard 3c, draw, discard Jd, draw, discard 5h, draw, discard
        4c, draw, discard 4s, eat]
- id: coach-477-26
  ask: best-discard
  themes: [chot-an-toan]
  level: medium
  record:
    hands: [Ah 2h 4d 5h 5c 6h 8h 8s Qh Kd, Ac 2d 3h 4h 5s 6d 7d Kh Kc, 2s 3d 3c 6s 6c 8d 8c 10h Qs, Ad 2c 3s 5d 7c 9s
        10d Qd Qc]
    stock: 4s 4c 10c Jh Jc 9h Jd 7h Ks Js 9d 7s As 10s 9c
    moves: [discard Kd, eat, discard 5s, draw, discard Qs, eat, discard 9s, draw, discard Qh, draw, discard 10c, draw,
      discard Jh, draw, discard 10d, draw, discard 9h, draw, discard Jd, draw, discard 10h, draw, discard Ks, draw, discard
        Js, draw]
- id: coach-480-28
  ask: best-discard
  themes: [chot-an-toan]
  level: hard
  record:
    hands: [As Ac 3d 8d 9d 9s 10h Jd Js Jc, Ah 2c 4d 6s 8s 10d Qh Qs Kd, 2h 4h 4c 6h 7s 7c 9h 10c Ks, 2s 3h 3s 6d 7d 8h
        9c Qc Kc]
    stock: 8c Kh Jh 2d 5c 10s 3c 5s 5d Ad 7h 6c 5h 4s Qd
    moves: [discard 10h, draw, discard 4d, eat, discard Ks, draw, discard 9c, eat, discard 8d, eat, discard 6s, draw,
      discard 10c, draw, discard 8h, draw, discard 5c, draw, discard Kd, draw, discard 6h, draw, discard Kh, draw, discard
        5d, draw, discard 10d, draw]
- id: coach-481-20
  ask: best-discard
  themes: [danh]
  level: hard
  record:
    hands: [As 3c 4h 4d 4c 5s 7h 9h Jd Kh, Ad 2c 3s 7c 8d 8s 9d 10h Qh, 2d 2s 3h 5h 7d 7s 9c Js Jc, 2h 5d 6d 8h 10d 10s
        Qd Qc Kc]
    stock: 9s 6s Jh Ks Ah Kd 5c 10c 8c 6c 6h Ac 4s Qs 3d
    moves: [discard Jd, draw, discard 7c, eat, discard 5h, draw, discard 8h, eat, discard Kh, draw, discard 3s, draw,
      discard 3h, draw, discard 2h, draw, discard Kd, draw, discard 5c, draw]
- id: coach-483-16
  ask: best-discard
  themes: [danh]
  level: hard
  record:
    hands: [2c 6h 6d 6s 6c 8h 8c 10s Jc Qd, Ah Ad 4h 4d 4c 5c Js Kd Kc, As Ac 3d 3s 4s 5s 7h 10d Ks, 2h 2d 3c 5d 9d 9c
        Jh Qh Qs]
    stock: Kh Jd 2s 8d 9h 3h 7s 8s 5h 7c 7d 10c 10h 9s Qc
    moves: [discard Jc, draw, discard Js, draw, discard Ks, draw, discard 5d, draw, discard Qd, draw, discard 9h, draw,
      discard 7h, draw, discard 7s, draw]
- id: coach-484-30
  ask: best-discard
  themes: [chot-an-toan]
  level: medium
  record:
    hands: [2h 2d 3h 6d 7s 10h 10s Js Qh Qs, 4c 6h 8s 9h 9d Jd Jc Qd Kc, Ah 3c 5d 5s 8c 9s Jh Kd Ks, 3d 4h 5h 5c 7d 7c
        9c 10d Qc]
    stock: 3s Ad Kh 7h 6s 10c 4s 4d 2s Ac As 8d 8h 6c 2c
    moves: [discard 7s, draw, discard 6h, draw, discard Jh, draw, discard Kh, draw, discard 7h, draw, discard 6s, draw,
      discard 9s, draw, discard Qc, eat, discard Js, eat, discard Qd, draw, discard 3c, draw, discard 10d, eat, discard
        6d, draw, discard Kc, eat, discard 10c, draw]
- id: coach-485-28
  ask: best-discard
  themes: [chot-an-toan]
  level: hard
  record:
    hands: [2h 5s 6d 6s 8h 9s 10s 10c Qs Qc, 2d 2c 3d 3s 4c 7c 9c 10h Jh, Ad 3h 3c 7s 8d 8s 8c 10d Jc, Ac 2s 4h 5h 7h
        7d 9h Qh Qd]
    stock: Kd As Kh 4d Jd 5c Ah 9d 6h 5d Ks 6c Js Kc 4s
    moves: [discard 8h, draw, discard Kd, draw, discard Jc, draw, discard 9h, draw, discard 2h, eat, discard 4c, draw,
      discard 7s, eat, discard Ac, draw, discard Qc, draw, discard Ah, eat, discard Jd, draw, discard 9d, draw, discard
        4d, draw, discard Jh, draw]
- id: coach-489-14
  ask: best-discard
  themes: [doc-bai]
  level: medium
  record:
    hands: [Ad 2s 2c 4c 5s 8h 10h Kd Ks Kc, As 4s 5h 6h 6d 9s 10s 10c Jd, 2h 2d 3h 4h 5c 7s Jc Qh Qs, Ac 3d 7h 7d 8s 8c
        9c 10d Qc]
    stock: 9d 3s 7c Kh 8d 6c 5d Qd 9h 4d Js Jh 3c 6s Ah
    moves: [discard 5s, draw, discard 4s, draw, discard Jc, draw, discard Qc, draw, discard Ad, draw, discard As, draw,
      discard 3s, draw]
- id: coach-491-18
  ask: best-discard
  themes: [ca-chet]
  level: medium
  record:
    hands: [3h 5h 5d 7s 9h 9c 10h 10d Jd Ks, 3d 3s 3c 4c 8h 8d Js Jc Qh, Ah 2c 4d 6h 8c 10s Qd Qs Kd, 2s 4h 4s 5s 6d 6s
        7h 7d 8s]
    stock: Jh 9s 10c 9d 6c Ad As 2h Kc Ac Kh 7c Qc 5c 2d
    moves: [discard 7s, draw, discard 4c, draw, discard 8c, draw, discard 10c, eat, discard Ks, draw, discard Qh, eat,
      discard Kd, draw, discard 8s, draw, discard Jd, eat]
- id: coach-492-10
  ask: best-discard
  themes: [danh]
  level: medium
  record:
    hands: [2h 4d 6h 6d 7s 8h 9d 10d Jh Qh, 5s 6c 9h 9c 10h 10c Qd Kh Ks, 2d 3s 4h 4c 5c 7c Qs Qc Kd]
    stock: Jc 7d Kc 8s 9s Jd 2c 5d Ah Ad 7h
    moves: [discard 7s, draw, discard 6c, eat, discard Kd, draw, discard 4d, draw, discard Qd, eat]
- id: coach-494-20
  ask: best-discard
  themes: [danh]
  level: medium
  record:
    hands: [2d 3d 3c 4h 5d 6s 6c 7s 9s Qs, Ad Ac 2h 4s 4c 7h 9h 9c Qd, 5s 6d 8h 8d 8s 10h 10c Js Ks, 2s 4d 6h 7d Jh Jc
        Qh Kd Kc]
    stock: 2c 10s 8c Ah 3h 5h Kh 10d 9d Qc Jd 5c As 7c 3s
    moves: [discard Qs, draw, discard Qd, draw, discard 5s, draw, discard 8c, draw, discard 4h, eat, discard 9c, draw,
      discard 6d, draw, discard 2s, draw, discard Kh, draw, discard 10d, eat]
- id: coach-495-14
  ask: best-discard
  themes: [doc-bai]
  level: hard
  record:
    hands: [4h 4s 5d 7c 8d 9d 9c Qd Qc Ks, 4c 6d 8h 8s 8c 10h Jd Js Jc, Ah 3h 6c 7s 9h 10c Jh Kh Kd, As Ac 2s 2c 3s 4d
        7h 7d Qs]
    stock: Kc 10d 3d 9s 5h Qh 6h 2d 6s Ad 5s 2h 5c 10s 3c
    moves: [discard Ks, draw, discard Kc, eat, discard 10c, draw, discard 4d, eat, discard 5d, draw, discard 10h, eat,
      discard 7s, eat]
- id: coach-497-26
  ask: best-discard
  themes: [danh]
  level: hard
  record:
    hands: [Ah 2d 2s 3h 4d 7h 8s 10h Qh Kd, Ad 2h 3c 4c 5s 5c Qs Kh Ks, Ac 3d 3s 5d 6h 6s 7c Jd Qc, As 6c 8d 9s Jh Js
        Jc Qd Kc]
    stock: 8h 7d 2c 4h 9d 4s 9h 5h 9c 10c 6d 7s 10d 8c 10s
    moves: [discard Kd, eat, discard 2h, draw, discard Qc, eat, discard 8d, draw, discard 8s, draw, discard 5s, draw,
      discard Jd, eat, discard Qd, draw, discard Qh, draw, discard Qs, draw, discard 7c, draw, discard 6c, draw, discard
        10h, draw]
- id: coach-498-18
  ask: best-discard
  themes: [danh]
  level: hard
  record:
    hands: [As 5h 6h 8c 9h 10d 10s Jh Qh Qs, Ac 2s 4c 8h 8d 9s Jd Kd Kc, Ah 3s 4h 5d 6s 7d 7s 7c Js, Ad 3h 4d 5c 6d 8s
        9c 10c Qd]
    stock: Kh 9d Jc Ks 5s 6c 3c Qc 2h 10h 3d 7h 2d 4s 2c
    moves: [discard 8c, eat, discard 9s, draw, discard Kh, draw, discard 5c, draw, discard 9h, draw, discard Jd, draw,
      discard Js, draw, discard 9d, draw, discard Jh, draw]
- id: coach-500-20
  ask: best-discard
  themes: [doc-bai]
  level: hard
  record:
    hands: [5h 5s 7h 7d 8h 8s 9s 9c Ks Kc, Ac 2s 2c 3h 5c 10h Jh Jc Qd, Ah 3d 3c 4h 4d 4c 6h 10c Jd, Ad 2h 3s 4s 8d 9d
        10d Qs Kd]
    stock: 7c 10s Qh Js 6c 6s As 2d 7s Kh Qc 6d 5d 9h 8c
    moves: [discard 9c, draw, discard 3h, eat, discard Jd, eat, discard Kd, eat, discard 7d, draw, discard Qd, draw, discard
        6h, draw, discard 2h, draw, discard 6c, eat, discard Jc, draw]
- id: coach-503-18
  ask: best-discard
  themes: [danh]
  level: medium
  record:
    hands: [3d 5s 7c 8h 8c 9d 10s Jd Qh Qc, 2c 4h 4c 5d 5c 6h 6s 9s 10h, Ad 2d 3h 3c 8d 10c Js Qd Kd, Ah 2h 4s 7s 9h Jh
        Qs Kh Ks]
    stock: 6c 2s 7h 3s As 5h 6d 4d Jc 9c 10d 8s 7d Kc Ac
    moves: [discard 10s, draw, discard 10h, draw, discard Js, eat, discard 7s, draw, discard 5s, eat, discard 9s, draw,
      discard 10c, draw, discard 9h, eat, discard 3d, draw]
- id: coach-505-20
  ask: best-discard
  themes: [doc-bai]
  level: hard
  record:
    hands: [2d 4s 5h 5s 6s 7d 8h 8c 10h Jd, Ad 2h 2c 3s 3c 4c 6h 10s Kh, Ac 2s 3h 8d 10d 10c Jh Qh Qc, Ah 3d 6d 9s Jc
        Qd Qs Kd Kc]
    stock: 8s 9c 7h 9d 5d 9h 7s 4h As 5c Ks 4d Js 7c 6c
    moves: [discard Jd, draw, discard 6h, draw, discard 3h, draw, discard 9s, draw, discard 7d, draw, discard 5d, draw,
      discard 8d, draw, discard Jc, draw, discard 5h, draw, discard 8s, draw]
- id: coach-506-20
  ask: best-discard
  themes: [doc-bai]
  level: medium
  record:
    hands: [3h 4d 5d 5c 6d 9d 9c 10h Js Qd, As 2s 3d 3s 5s 7h 8c Jc Ks, Ah 4h 4c 5h 7d 9s Jh Qh Kd, 2h 2c 3c 4s 6s 6c
        Qs Qc Kh]
    stock: 10d Kc 2d 9h 10s 8h Ad 10c Jd 6h 8s 7c Ac 8d 7s
    moves: [discard Js, draw, discard 10d, draw, discard 7d, draw, discard Kh, draw, discard 10h, draw, discard 8c, draw,
      discard Jh, draw, discard Ad, draw, discard 10c, draw, discard 10s, draw]
- id: coach-507-16
  ask: best-discard
  themes: [danh]
  level: hard
  record:
    hands: [2s 2c 3s 4c 5h 7d 8s 10c Qd Ks, 4s 5c 7s 8d 8c 9h 10s Qh Kc, Ah Ad 3d 4d 6c 7h 9s 9c Jc, As 2h 3h 5s 9d 10h
        10d Kh Kd]
    stock: Jh 5d 2d 3c 8h Ac 6d Qs Js 6s 6h Jd Qc 4h 7c
    moves: [discard Ks, draw, discard 10s, draw, discard 7h, draw, discard 5s, draw, discard Qd, draw, discard Kc, draw,
      discard 6c, draw, discard Kh, draw]
- id: coach-508-24
  ask: best-discard
  themes: [danh]
  level: hard
  record:
    hands: [2d 3d 4d 4s 4c 5s 9h 9s Js Jc, Ah 2c 5h 6d 7s 8c Jd Qs Ks, 2s 3h 5d 7h 8h 8s 10s Jh Kc, As 2h 3c 7d 9d 9c
        Qd Kh Kd]
    stock: 3s 10h 7c Ac 6s 10d 5c 10c Ad 8d Qh 4h Qc 6c 6h
    moves: [discard 5s, draw, discard Jd, draw, discard Kc, eat, discard 3c, draw, discard 7c, draw, discard 8c, eat,
      discard 7h, draw, discard 6s, draw, discard 10d, draw, discard 7s, draw, discard Jh, draw, discard Qd, draw]
- id: coach-510-26
  ask: best-discard
  themes: [chot-an-toan]
  level: hard
  record:
    hands: [Ac 2c 3h 5h 7h 10d Jd Js Qd Kc, Ad 3s 4s 5d 5s 8d 9c 10c Jc, Ah As 2d 2s 6h 6c 7s 8c Kh, 3c 4h 5c 6d 6s 8s
        9s 10s Ks]
    stock: Qs 4c 7c 10h 2h 8h Qc 9d Qh Kd 3d 4d Jh 9h 7d
    moves: [discard Kc, draw, discard 8d, draw, discard Kh, draw, discard Ks, draw, discard 10h, draw, discard Qs, draw,
      discard 7s, eat, discard 6d, draw, discard Qc, eat, discard 5d, draw, discard 9d, draw, discard Qh, draw, discard
        Js, draw]
- id: coach-511-16
  ask: best-discard
  themes: [chot-an-toan]
  level: medium
  record:
    hands: [As Ac 2s 2c 4d 5h 7c 8s 9d Jd, 3h 3s 4h 4s 5d 5s 7d 9c 10d, 3d 6c 8h Jh Js Qd Qc Kd Ks]
    stock: 10s Qh 8d 10h Ad 6d 9h Qs 4c 5c 7s
    moves: [discard 8s, draw, discard 9c, draw, discard 8h, draw, discard Jd, draw, discard 7d, draw, discard 6c, draw,
      discard 7c, draw, discard 9h, draw]
- id: coach-516-18
  ask: best-discard
  themes: [danh]
  level: hard
  record:
    hands: [Ah Ad 5d 6d 8h 8c 9h 9c Jh Kh, 2s 3h 3d 3s 3c 6s 8s 10s Ks, 2c 4s 4c 5h 7h 10h 10c Jc Qh, As 2d 4h 5s 6c 7d
        10d Qd Kc]
    stock: Ac Qs 9d 7s 7c Jd 9s Qc 2h 8d Js 6h 4d 5c Kd
    moves: [discard Kh, draw, discard Ks, draw, discard 7h, draw, discard Kc, draw, discard 7s, eat, discard 10s, eat,
      discard Jc, draw, discard 5s, draw, discard Jd, draw]
- id: coach-517-24
  ask: best-discard
  themes: [danh]
  level: medium
  record:
    hands: [2s 5d 6d 7h 7s 8d 8s 9d 10h Qs, Ah 3d 4s 4c 5h 9h 10d Jh Js, 4h 7c 8c 9s 10c Jc Qd Kh Kc, Ad As 2c 5s 5c 6h
        7d 9c Kd]
    stock: Qh Jd 3s 2h 2d Qc 3c 8h 3h 6c 10s Ks 6s 4d Ac
    moves: [discard 10h, eat, discard Js, draw, discard 4h, draw, discard 9c, draw, discard Qs, draw, discard 10d, draw,
      discard 10c, draw, discard Qc, draw, discard 9d, draw, discard 5h, draw, discard Qd, eat, discard 7d, eat]
- id: coach-518-22
  ask: best-discard
  themes: [chot-an-toan]
  level: hard
  record:
    hands: [Ah 2s 3s 6c 9c 10h Jd Qd Qc Kc, Ad 2h 3c 6d 8c 9s 10s Js Qs, 2d 4h 4c 5h 7s 8d 9h Jc Kh, 2c 4d 7h 7d 7c 8h
        8s 10c Jh]
    stock: 5s 10d 5d Qh 3d 3h Ks As Kd 6s 9d 6h 5c 4s Ac
    moves: [discard 10h, draw, discard 8c, draw, discard Jc, draw, discard 2c, draw, discard Jd, draw, discard 2h, draw,
      discard 4c, draw, discard Jh, draw, discard Ah, draw, discard Kd, draw, discard Kh, draw]
- id: coach-520-10
  ask: best-discard
  themes: [danh]
  level: hard
  record:
    hands: [2c 3s 5h 5d 5s 6c 8h 10s 10c Jd, Ah As 2h 3c 4d 6h 8d Js Kc, 3h 4s 7h 8s 8c 9c Jc Qh Qs]
    stock: Qc 3d Jh 9s 10h Ks 5c Ac 9h 9d 2d
    moves: [discard Jd, draw, discard 8d, eat, discard 7h, draw, discard 8h, draw, discard Jh, draw]
- id: coach-521-12
  ask: best-discard
  themes: [danh]
  level: medium
  record:
    hands: [Ac 4d 5s 6d 7d 8d 9s 9c Js Kc, 2s 3d 3c 4s 5c 6c 7s 10c Qd, 4h 5d 6s 8s 9h 10d 10s Qc Ks]
    stock: 5h 4c Ad Qh Kd Qs 6h 2h Jc Jh 3h
    moves: [discard Kc, draw, discard 10c, eat, discard 9h, eat, discard Js, draw, discard 7s, eat, discard 5d, eat]
- id: coach-523-26
  ask: best-discard
  themes: [ca-chet]
  level: medium
  record:
    hands: [Ac 4h 6s 7h 7d 7c 9d 10h Jd Jc, 2h 4s 5c 8h Jh Js Qd Qc Kh, 3d 5d 6c 8d 9h 9c 10d 10c Kd, Ah As 2d 2s 2c 5s
        6h 7s 10s]
    stock: 9s 8c 3h 3c 4d 4c 5h Ks 3s Qs Qh 6d 8s Ad Kc
    moves: [discard 10h, draw, discard 8h, draw, discard 6c, draw, discard 10s, draw, discard 6s, draw, discard 5c, draw,
      discard 9h, draw, discard 7s, eat, discard 4h, eat, discard 2h, draw, discard 4c, draw, discard 6h, draw, discard
        Qs, eat]
- id: coach-529-22
  ask: best-discard
  themes: [chot-an-toan]
  level: medium
  record:
    hands: [Ah As 3d 4h 4d 5c 6d 6c 7d 10s, Ac 5s 7h 9h 9c 10h Jd Qh Kd, 2h 2s 4s 5d 8d 9d Jc Qd Qc, 2d 2c 3h 4c 8h 8c
        10d Jh Kc]
    stock: Ks 6h 6s Ad Kh 7s Qs 7c 10c 8s 9s 3c 5h 3s Js
    moves: [discard 10s, draw, discard 5s, draw, discard 6h, draw, discard Jh, draw, discard 7d, draw, discard 10h, draw,
      discard 7s, draw, discard 10d, draw, discard 6d, draw, discard Jd, draw, discard 5d, draw]
- id: coach-530-2
  ask: best-discard
  themes: [danh]
  level: medium
  record:
    hands: [As 2d 3s 4d 6s 6c 7d 8c 10h Kd, 3c 9s 9c 10s Jh Js Kh Ks Kc, 2h 3h 4c 5d 5s 5c 8s Qh Qd, Ac 2c 3d 5h 7s 8h
        9h 10c Jd]
    stock: Jc 10d Ah 4s 6h Ad 9d 4h 6d 8d 7h Qc 7c Qs 2s
    moves: [discard Kd, eat]
- id: coach-531-28
  ask: best-discard
  themes: [danh]
  level: hard
  record:
    hands: [Ah Ad 2s 2c 4d 4c 5h 7s Qh Qc, 2d 3c 4s 5c 7c 8c 10s Jd Qd, 2h 3h 5d 6d 7h 10c Js Jc Ks, Ac 4h 6h 6s 10h Jh
        Qs Kh Kd]
    stock: 9s 5s 9d 6c As 9h 8d 3d 8s 3s 7d 10d Kc 9c 8h
    moves: [discard 7s, draw, discard 4s, draw, discard 7h, draw, discard Qs, eat, discard 5h, draw, discard 3c, draw,
      discard Ks, eat, discard 9d, draw, discard 9h, draw, discard 8d, draw, discard As, draw, discard Ac, eat, discard
        4c, eat, discard 2d, draw]
- id: coach-532-28
  ask: best-discard
  themes: [chot-an-toan]
  level: hard
  record:
    hands: [Ah 3h 3c 4s 6h 7h 8h 8c Jd Kc, 2h 2d 5s 7d 9h 9c Js Qh Qd, 3d 4d 4c 5d 8d 8s Jc Qs Ks, Ad As 4h 5c 6d 9d 10d
        Kh Kd]
    stock: Qc 7s 9s 6s 2s 5h 2c 10s 3s 6c 10c Jh Ac 7c 10h
    moves: [discard Kc, draw, discard Js, eat, discard 4c, draw, discard 7s, draw, discard Jd, draw, discard 7d, draw,
      discard Jc, draw, discard 6d, draw, discard 9s, eat, discard 6s, draw, discard 2s, draw, discard 3s, eat, discard
        8c, draw, discard 6c, draw]
- id: coach-539-24
  ask: best-discard
  themes: [chot-an-toan]
  level: hard
  record:
    hands: [3d 3s 4c 7d 8s Jh Qh Qc Kh Kc, 2h 3h 3c 4d 5s 7s Js Qd Kd, Ad 2d 2c 4h 4s 7c 8h 9h Jd, Ah As 5d 6h 6s 8c 9d
        10s Qs]
    stock: 10h 9c 6d 8d Ac 7h Ks 10c 10d 9s 6c 5h 5c 2s Jc
    moves: [discard 8s, draw, discard Js, draw, discard Jd, draw, discard 9d, draw, discard 4c, draw, discard 10h, eat,
      discard 9c, draw, discard 8c, draw, discard Qc, draw, discard 10c, draw, discard 10d, draw, discard Qs, draw]
- id: coach-542-26
  ask: best-discard
  themes: [doc-bai]
  level: medium
  record:
    hands: [Ah 2d 3s 4d 5c 6h 7s 8d Qs Kd, As 3h 4c 6d 7h 9c Jh Kh Ks, Ad 2h 4h 5h 5d 5s 7d 8c Js, 3d 4s 6s 8h 8s 9s 10c
        Jd Kc]
    stock: 7c 2c 6c Jc 10s Qc 10d Ac 3c Qh 2s 9h 10h 9d Qd
    moves: [discard Kd, eat, discard Jh, draw, discard Js, draw, discard Kc, draw, discard Qs, draw, discard 7h, eat,
      discard 8c, eat, discard Jd, draw, discard 10s, draw, discard 6d, draw, discard 10d, draw, discard 10c, draw, discard
        8d, draw]
- id: coach-545-26
  ask: best-discard
  themes: [chot-an-toan]
  level: medium
  record:
    hands: [As 3h 3d 4h 4d 6d Jh Qh Kh Ks, Ah 5h 7d 8d 9d 9s 9c 10d Jc, Ad 2d 3c 4s 5c 6c 7c Jd Js, Ac 2h 2s 5d 7h 7s
        8h 9h Qc]
    stock: 3s 8s 2c 8c Kc 10s 10c 4c Kd 6h Qs Qd 6s 10h 5s
    moves: [discard Ks, draw, discard 5h, draw, discard 8s, draw, discard Qc, draw, discard 8c, draw, discard 3s, draw,
      discard 3c, eat, discard 7s, draw, discard 10c, eat, discard Kc, draw, discard 4s, draw, discard Kd, draw, discard
        As, draw]
- id: coach-552-18
  ask: best-discard
  themes: [chot-an-toan]
  level: medium
  record:
    hands: [Ah 2s 3c 5d 7s 8c 9d 10d Qs Kd, Ac 2c 3s 6h 6d 9h 9c Qc Ks, 3h 3d 4d 5s 5c 7h 7d 10s Kh]
    stock: 8s 6c Js 7c 2d As 10c 4c 6s Ad 4s
    moves: [discard Kd, draw, discard 8s, draw, discard Kh, draw, discard 8c, draw, discard Ks, draw, discard 10s, eat,
      discard 7s, draw, discard Qc, draw, discard 10c, draw]
- id: coach-554-30
  ask: best-discard
  themes: [chot-an-toan]
  level: medium
  record:
    hands: [2d 3h 4h 4c 7s 8d 9c Jh Qh Qc, Ac 5s 7d 9s 10c Qd Qs Kd Ks, As 2h 2c 5c 6c 9h 10s Js Kc, Ah Ad 3c 4d 6s 8h
        10d Jd Jc]
    stock: 3d 6d 3s 8c 5d 9d 5h 10h Kh 7c 2s 8s 4s 7h 6h
    moves: [discard 9c, draw, discard 7d, draw, discard Kc, draw, discard 8h, draw, discard 7s, draw, discard 10c, draw,
      discard As, eat, discard 6s, draw, discard 4c, draw, discard 9s, eat, discard 9d, eat, discard Jc, draw, discard
        Qc, eat, discard 10h, draw, discard 9h, draw]
- id: coach-557-16
  ask: best-discard
  themes: [doc-bai]
  level: medium
  record:
    hands: [Ah 2d 3c 8s 9h 9d Qs Qc Kd Ks, Ac 3d 4c 5s 7h 7s 9c 10c Kc, As 2h 3s 4s 6h 7d 8d 10s Js]
    stock: 6d 3h 8c 2s Ad 10d Qd 4d Jd 5c 2c
    moves: [discard 8s, draw, discard 6d, eat, discard 6h, draw, discard 2d, draw, discard 4c, draw, discard 2h, eat,
      discard 3c, draw, discard 3d, draw]
- id: coach-560-14
  ask: best-discard
  themes: [doc-bai]
  level: hard
  record:
    hands: [Ac 2c 3c 4d 5d 6s 9d Qh Qd Kd, 2h 2s 4h 4c 7h 8c 9c Js Qc, 3s 6c 8h 8d 8s 10h Jh Jc Kc]
    stock: Qs Jd 9h 3h 7d 7s 3d 6h As Kh 5s
    moves: [discard 9d, draw, discard 7h, draw, discard Kc, draw, discard 9h, draw, discard 2s, draw, discard 10h, draw,
      discard Kd, draw]
- id: coach-565-20
  ask: best-discard
  themes: [danh]
  level: hard
  record:
    hands: [2c 3d 4d 5s 8d 9c Jd Qh Kd Ks, Ad Ac 2d 2s 3h 5d 10d 10s Qd, 2h 4c 5h 6d 6s 6c 10h Qs Qc, Ah 3s 3c 4h 4s 7c
        9h 10c Jh]
    stock: 8c Jc 8h 6h 9s 7s Kc Js As 5c Kh 7d 9d 8s 7h
    moves: [discard 9c, draw, discard 5d, draw, discard 10h, eat, discard 7c, draw, discard 2c, eat, discard 3h, draw,
      discard 5h, draw, discard 10c, draw, discard Qh, draw, discard 8c, draw]
- id: coach-574-20
  ask: best-discard
  themes: [danh]
  level: hard
  record:
    hands: [3h 3s 5h 5c 7c 8d 8c 10c Jd Ks, Ad 2d 3d 5s 6s 6c 8h 10d Kc, Ah 8s 9d 10h 10s Js Qs Qc Kh, As 2h 3c 6d 7h
        7d 9s Jc Qh]
    stock: 9h Ac Jh 5d 2c 4c 6h 2s Qd 4d 7s Kd 9c 4h 4s
    moves: [discard Ks, draw, discard 10d, eat, discard Kh, draw, discard Jc, draw, discard Jd, draw, discard Kc, draw,
      discard 9d, draw, discard Qh, draw, discard Jh, draw, discard 2s, draw]
- id: coach-575-14
  ask: best-discard
  themes: [danh]
  level: hard
  record:
    hands: [Ah 3h 4d 5d 5s 7d 7s 10s Jd Qh, As 3s 4h 4c 6d 6s 7c 8c 9h, 2h 2s 4s 5h 6c 7h 8h Kh Kd, 3d 6h 8d 8s 9d Js
        Qd Ks Kc]
    stock: Jc 2d 10d 2c Qc Ad Qs 5c 9s Ac 9c Jh 10c 3c 10h
    moves: [discard Qh, draw, discard Jc, draw, discard 6c, draw, discard 3d, eat, discard Jd, draw, discard 9h, eat,
      discard 5h, draw]
- id: coach-578-26
  ask: best-discard
  themes: [chot-an-toan]
  level: medium
  record:
    hands: [Ac 2h 2s 2c 4d 4c 5d 6d 7s Qh, 2d 5h 5s 9d 10d Jh Qd Qs Ks, 3h 3s 6h 8h 8c 9s 10s Jd Kh, Ah 3c 7c 8d 8s 10h
        10c Jc Kd]
    stock: 7d Js 6c As 4s 4h 9c Kc 7h 3d 9h 5c Ad 6s Qc
    moves: [discard Qh, eat, discard 2d, draw, discard Jd, draw, discard 7c, draw, discard 7s, draw, discard Ks, draw,
      discard Kh, draw, discard Kd, draw, discard 9c, draw, discard Kc, draw, discard 8c, eat, discard Js, draw, discard
        Ac, draw]
- id: coach-591-24
  ask: best-discard
  themes: [chot-an-toan]
  level: medium
  record:
    hands: [As 3h 3d 3s 4c 6d 8s 9d Js Qs, Ad 2c 4d 4s 5h 5d 7c 8h 9s, Ah Ac 4h 6h 7d 7s 9c Qd Ks, 2d 3c 5c 6c 9h 10h
        Jh Qc Kc]
    stock: 10d 6s Jc Kh Kd 7h Jd 10s 8d 5s 2s 8c Qh 10c 2h
    moves: [discard 9d, draw, discard 8h, draw, discard Ks, draw, discard 2d, draw, discard Kh, draw, discard Kd, draw,
      discard Qd, draw, discard Jd, draw, discard 8s, draw, discard 8d, draw, discard 9c, draw, discard 2s, eat]
- id: coach-593-24
  ask: best-discard
  themes: [chot-an-toan]
  level: medium
  record:
    hands: [2h 6h 7d 10c Jd Js Qh Qs Ks Kc, Ah Ac 2d 5s 6s 8h 8c 9s Jc, Ad 3s 4d 5d 5c 6c 7h 10h Qd, 2c 3h 4h 7s 7c 8d
        10d 10s Kh]
    stock: 4s 9h Qc 4c 8s 3d 6d Jh 9c As 5h 9d 2s Kd 3c
    moves: [discard 10c, draw, discard 9s, draw, discard Qd, draw, discard 2c, draw, discard Qh, draw, discard Jc, draw,
      discard 3s, draw, discard Qc, draw, discard Jh, draw, discard 9c, draw, discard 10h, eat, discard 8d, draw]
- id: coach-595-22
  ask: best-discard
  themes: [doc-bai]
  level: medium
  record:
    hands: [Ah 4h 5s 9h 10d Js Jc Qh Qc Kh, 3h 5d 6d 6s 6c 7h 8d 10h 10c, 3d 3s 3c 4d 5c 8s 9d 9c Qs, Ad 2h 2s 2c 4s 7c
        8h 9s 10s]
    stock: Jh 6h 7d Ac 5h Kd Jd Qd Ks Kc 2d 8c 4c 7s As
    moves: [discard 10d, eat, discard 7h, draw, discard Qs, draw, discard 7c, draw, discard 5s, draw, discard 5d, eat,
      discard Jh, draw, discard 4s, draw, discard 7d, eat, discard Ac, draw, discard 8s, eat]
- id: coach-598-12
  ask: best-discard
  themes: [ca-chet]
  level: medium
  record:
    hands: [Ad 2h 2c 5c 7c 9s 10c Jc Qh Kc, 3d 4s 6c 8h 8c 9d 10s Jh Ks, Ah 2d 6h 6s 7h 8s 9h Qs Kd]
    stock: 2s 3c Kh 5h 3s 4c 10h Jd 8d Js 5s
    moves: [discard 9s, draw, discard Ks, draw, discard 3c, draw, discard Ad, draw, discard Jh, draw, discard Ah, draw]
