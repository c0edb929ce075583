phom: 1
source: {en: 'Mined from self-play and judged by the coach, with scripts/mine_puzzles.py.', vi: 'Do huấn luyện viên chọn
    ra từ các ván máy tự đánh, bằng scripts/mine_puzzles.py.'}
puzzles:
- id: coach-0-19
  ask: eat-or-draw
  themes: [an-hay-boc, always-eat]
  level: easy
  record:
    hands: [Ah Ad As 4d 4s 5d 6s 6c 9h Qd, Ac 3d 4c 5h 6d 8d 10c Qh Qs, 2h 2s 3h 4h 5s 6h 8s 10h Js, 2c 5c 7h 7s 8h Jd
        Kd Ks Kc]
    stock: Kh 8c 3c Qc 9c 7c 3s 10d 2d 9s Jh 9d 10s Jc 7d
    moves: [discard 9h, draw, discard 10c, draw, discard Js, draw, discard Jd, draw, discard 6c, draw, discard 9c, draw,
      discard 10h, draw, discard 5c, draw, discard 10d, draw, discard 5h]
- id: coach-2-5
  ask: eat-or-draw
  themes: [an-hay-boc, always-eat]
  level: medium
  record:
    hands: [2s 4d 4s 5h 5d 8h 8d 8s 9h Js, 2d 6h 6c 7h 9c 10s 10c Qd Qc, Ah As 2c 3s 6s 8c Jc Kh Ks]
    stock: 4h 4c Kc 5c 6d 7s 3d Qs Qh Ad 2h
    moves: [discard Js, draw, discard 2d, draw, discard 8c]
- id: coach-3-1
  ask: eat-or-draw
  themes: [an-hay-boc, always-eat]
  level: medium
  record:
    hands: [As Ac 2s 5c 6h 6c 10c Js Qh Kd, 2h 2c 4h 5h 5s 8d Kh Ks Kc, 3h 4d 4s 9d 9c Jh Jc Qd Qs, 2d 3s 7d 7s 7c 8h
        10h 10d 10s]
    stock: 3d 5d 3c 6d 8s 9h 8c Qc 4c 9s Ah Ad 6s Jd 7h
    moves: [discard Kd]
- id: coach-5-9
  ask: eat-or-draw
  themes: [an-hay-boc, always-eat]
  level: medium
  record:
    hands: [3h 3c 5h 6d 6s 9d 9c Js Kh Ks, Ah 4d 4c 5s 5c 7d 8s Jc Qh, As Ac 2c 7s 7c 8c 10d 10s Qd, Ad 2d 2s 3d 3s 7h
        8d 9h Jd]
    stock: 5d 8h 6h Kd 4h 9s Kc 2h 10h 10c Qs 6c Qc 4s Jh
    moves: [discard Js, draw, discard Qh, draw, discard 2c, eat, discard Jd, draw, discard 5h]
- id: coach-10-15
  ask: eat-or-draw
  themes: [an-hay-boc, always-eat]
  level: hard
  record:
    hands: [Ad 2d 4d 5d 7c 8d 10s Qd Kd Kc, As 4c 5h 6d 6c 7s 9c 10d Jh, Ah 2h 3h 5s 9d 10h Jc Qc Ks]
    stock: Qh 2c 8c Ac 8h 3d 5c Js Jd 4s 9h
    moves: [discard 10s, draw, discard 9c, draw, discard Ks, eat, discard 8d, draw, discard 10d, draw, discard 10h, draw,
      discard 8h, draw, discard As]
- id: coach-11-1
  ask: eat-or-draw
  themes: [an-hay-boc, always-eat]
  level: easy
  record:
    hands: [Ah Ad As 3h 4h 4c 5s 7h Kh Ks, 3d 3s 4d 6d 6s 7d 7s 7c Qs, 5d 5c 6h 6c 8c 9h 9s 10c Kd, Ac 2h 2d 3c 8h 10h
        10d 10s Jh]
    stock: Js Qd Qc Qh 2c Kc 9d 8d 2s 9c 8s 5h 4s Jc Jd
    moves: [discard 7h]
- id: coach-16-13
  ask: eat-or-draw
  themes: [an-hay-boc, always-eat]
  level: easy
  record:
    hands: [2h 3c 4d 4c 5d 6c 7h 7d 10s Kh, 2d 5s 6d 7s 8d 8c 9s 9c Kc, Ah Ac 2c 3s 7c 8h 10h Jd Qs, 3h 3d 4h 4s 5h 5c
        6h 6s Jh]
    stock: Ks Qc Jc Qd 9d 10d As Js Ad 10c 2s 8s Qh Kd 9h
    moves: [discard 10s, draw, discard 2d, draw, discard Jd, draw, discard 5c, eat, discard Kh, eat, discard 6d, draw,
      discard 3s]
- id: coach-18-17
  ask: eat-or-draw
  themes: [an-hay-boc, always-eat]
  level: hard
  record:
    hands: [2c 3h 4d 5c 6h 6s 7h 8c Qd Kc, Ac 2h 4h 4s 4c 9s 10h Jd Qh, Ad As 2s 3d 6d 7d 9h 10d 10s, 6c 7s 7c 8d 9d 10c
        Jh Js Kh]
    stock: Ks Qc Jc 9c 3c 5s Ah Kd 8h 2d Qs 8s 3s 5d 5h
    moves: [discard Kc, draw, discard Jd, draw, discard 9h, draw, discard Kh, draw, discard Qd, draw, discard Ks, draw,
      discard Qc, eat, discard Js, draw, discard 5c]
- id: coach-19-7
  ask: eat-or-draw
  themes: [an-hay-boc, always-eat]
  level: easy
  record:
    hands: [Ad 2c 4d 4c 6h 6c 9h Jh Qc Ks, 5d 6d 7h 7d 7s 9s 9c 10c Qh, Ac 4h 5s 6s 8h 8d 8c 10s Kc]
    stock: Jc 8s 2h 4s 9d 10d 3h 10h Qs Kd 3c
    moves: [discard Ks, draw, discard Qh, draw, discard 10s, draw, discard Qc]
- id: coach-22-15
  ask: eat-or-draw
  themes: [an-hay-boc, always-eat]
  level: medium
  record:
    hands: [2h 4c 5h 6c 8h 9h 10h 10c Js Kc, As Ac 3h 4h 4d 4s 7s Jc Qs, Ah 3d 3c 6d 7c 8s 10d Jh Qd, Ad 2d 2s 3s 5s 7d
        9s 9c Kd]
    stock: 5c Kh 10s 5d Jd 6h 8d Qh 9d 2c 7h 6s Ks Qc 8c
    moves: [discard Kc, draw, discard Qs, draw, discard 8s, draw, discard Kd, draw, discard Js, draw, discard 7s, draw,
      discard 7c, draw, discard 10s]
- id: coach-30-11
  ask: eat-or-draw
  themes: [an-hay-boc, always-eat]
  level: medium
  record:
    hands: [4d 6h 6d 6c 8h 8c 10s Jh Qd Kc, 2h 3d 5s 8d 8s 9d 10c Js Qs, 2d 3h 3s 3c 5h 5d 7d 7s 10d, Ad 2s 2c 4s 5c 7h
        7c Jc Qh]
    stock: 6s Jd Ah As 4h Qc 10h 9s 9h Kh Ac 9c 4c Kd Ks
    moves: [discard Kc, draw, discard 10c, draw, discard 2d, eat, discard Qh, draw, discard Qd, draw, discard 3d]
- id: coach-36-23
  ask: eat-or-draw
  themes: [an-hay-boc, always-eat]
  level: hard
  record:
    hands: [As 3d 3c 4h 5h 7h 7s 8c 9c Jd, Ah Ad 2d 4d 6c 8d 10h Qs Kh, 2s 3h 7d 8h 10d Jh Jc Qc Ks, 3s 5d 5c 6d 9h 9s
        10c Qd Kc]
    stock: Qh 8s 2h 7c 9d 6s 5s Kd 4s Js 4c 10s 6h Ac 2c
    moves: [discard Jd, draw, discard 8d, draw, discard 3h, draw, discard Kc, draw, discard As, eat, discard 6c, draw,
      discard Ks, draw, discard Qd, draw, discard 7s, draw, discard Kd, draw, discard 7d, eat, discard 10c]
- id: coach-37-1
  ask: eat-or-draw
  themes: [an-hay-boc, always-eat]
  level: hard
  record:
    hands: [2h 4c 5c 7c 8h 8c 9s 10s Qd Qc, Ah Ad Ac 3h 3c 7h 8d 10d Jd, 2s 4d 6d 9d 9c 10c Jh Js Qh]
    stock: 6s Qs 2c 3s Jc 7s 7d As 4s 9h Kc
    moves: [discard 2h]
- id: coach-39-15
  ask: eat-or-draw
  themes: [an-hay-boc, always-eat]
  level: hard
  record:
    hands: [3h 5d 5s 6s 7h 7s 8h 9s Qc Kd, 2h 3c 4d 4s 6h 9d 10c Jd Js, 2d 4c 6d 6c 7c 8d 8s 10d Kc, Ah Ac 2s 7d 8c 9c
        Qh Kh Ks]
    stock: Jc Qd Qs 3d Ad 5h 9h 10s As 4h 2c Jh 10h 5c 3s
    moves: [discard 3h, draw, discard 6h, eat, discard Kc, eat, discard Qh, draw, discard 5d, draw, discard 9d, eat, discard
        8s, draw, discard 7d]
- id: coach-44-15
  ask: eat-or-draw
  themes: [an-hay-boc, always-eat]
  level: easy
  record:
    hands: [3h 4d 5h 6h 6d 8d 9h 10h Jd Kc, 2h 2s 3c 5d 6s 9d 9c 10s Kd, As Ac 3s 5s 7c 8h Qh Qc Kh, Ah 3d 4h 6c 8c 10d
        Jh Jc Qd]
    stock: 2c 9s 8s 10c 4s 5c 7d 2d 4c 7s Qs Ks 7h Js Ad
    moves: [discard Kc, draw, discard Kd, draw, discard 9s, draw, discard 4h, eat, discard Jd, draw, discard 6s, draw,
      discard 8h, eat, discard 6c]
- id: coach-163-7
  ask: eat-or-draw
  themes: [an-hay-boc]
  level: medium
  record:
    hands: [Ac 6h 7s 8d 8s 9d 10d 10c Jc Qc, As 2s 4d 5d 6c 9c 10h 10s Js, Ad 2h 3h 4c 6d 6s 7c 8h Qh, Ah 2c 3c 4h 5h
        5s 8c Jh Kh]
    stock: 5c Kc Kd 9h 7d 9s 3d Ks Jd 4s Qd 3s 2d 7h Qs
    moves: [discard 6h, draw, discard 9c, draw, discard 4c, eat, discard 8c]
- id: coach-321-13
  ask: eat-or-draw
  themes: [an-hay-boc]
  level: hard
  record:
    hands: [Ad 2d 3c 4d 4c 5h 9d 10d 10c Kc, 2c 5c 6s 7d 7c 9h 9s 10s Jc, Ah Ac 3d 3s 4s 6d 7h 8h Js, 2s 4h 5s 9c 10h
        Jh Qh Qc Kh]
    stock: Qd 6h 6c 5d Ks Qs Jd 8s 3h 8c As 7s Kd 8d 2h
    moves: [discard 5h, draw, discard Qd, draw, discard Js, draw, discard 6c, draw, discard Kc, draw, discard Ks, draw,
      discard Qs]
- id: coach-350-13
  ask: eat-or-draw
  themes: [an-hay-boc]
  level: hard
  record:
    hands: [4s 5c 6c 7s 8s 9h 9s Js Jc Kh, Ah Ad 2h 3c 4d 9d 10h 10c Qs, 2s 3s 4h 5h 5d 6d 10d 10s Qc, As Ac 3h 7h 7d
        7c 8c Qd Ks]
    stock: Kd Jd 8h 8d 6s 9c Jh 4c 2d 2c 5s Kc 3d Qh 6h
    moves: [discard Kh, draw, discard 9d, draw, discard Qc, draw, discard 3h, draw, discard 9h, draw, discard Kd, draw,
      discard 9c]
- id: coach-401-23
  ask: eat-or-draw
  themes: [an-hay-boc]
  level: medium
  record:
    hands: [As 4d 8s 9c 10h 10d Jd Js Qh Qd, 2s 3d 3c 4c 5s 6h 6c Qc Kh, Ah 2h 3h 4h 5h 6s 7h 8h Kc, Ad 3s 5c 6d 7s 8d
        10c Jh Qs]
    stock: 9d 5d Jc 2d 7c 8c 2c 4s Ks 9h Kd 10s 7d Ac 9s
    moves: [discard Js, draw, discard 9d, draw, discard 6s, draw, discard 5c, draw, discard 9c, draw, discard 5s, eat,
      discard Kc, draw, discard 7s, draw, discard 8s, draw, discard Kh, draw, discard Ks, draw, discard Qs]
- id: coach-479-1
  ask: eat-or-draw
  themes: [an-hay-boc]
  level: hard
  record:
    hands: [3s 4d 4s 6h 8c 9s Jh Jc Qh Kc, 2h 2d 8d 10h 10s 10c Jd Js Kh, Ad Ac 2c 3c 5d 6s 7d 8s Qc, Ah As 3h 4c 6d 7h
        8h 9c Qd]
    stock: 5s 4h 2s 7s 6c 9h 5h Kd 9d 3d 10d 7c Qs Ks 5c
    moves: [discard 9s]
- id: coach-716-38
  ask: eat-or-draw
  themes: [an-hay-boc]
  level: easy
  record:
    hands: [Ad 2h 3d 5d 6h 6s 7c 9h Jh Kc, 2d 2s 3h 7s 9s 9c 10s Js Qc, 2c 3c 4h 5c 10c Jd Qd Kd Ks, As Ac 4d 4s 7h 7d
        8h 10d Kh]
    stock: 8s 8c 9d 6d 10h Qh Ah 6c Jc 8d Qs 3s 5h 5s 4c
    moves: [discard 7c, draw, discard Qc, draw, discard Ks, draw, discard Kh, draw, discard Kc, draw, discard 10h, draw,
      discard Qh, draw, discard 10d, draw, discard Jh, draw, discard 3h, draw, discard 4h, eat, discard 9d, draw, discard
        Qs, eat, discard Jc, draw, lay Jd Qd Kd, discard 10c, draw, lay Ah As Ac, lay 4h 4d 4s, discard 8h, draw, lay
        6h 6d 6s 6c, send Ad to Ah, discard 9h]
- id: coach-828-15
  ask: eat-or-draw
  themes: [an-hay-boc]
  level: hard
  record:
    hands: [As 5h 5s 7h 7s 7c 10s Jh Kd Kc, Ac 5d 5c 7d 8s 9h 10d Jd Qs, Ad 2h 2c 4h 6d 8h 8c 9c Js, 2d 2s 3h 4d 6h 9s
        10c Jc Qc]
    stock: 8d 3d 4c Kh 4s 3c Ah Qd Qh 6c 10h 3s 9d 6s Ks
    moves: [discard Jh, draw, discard Qs, draw, discard Js, draw, discard 9s, draw, discard 10s, draw, discard 9h, draw,
      discard 6d, draw, discard 6h]
- id: coach-920-15
  ask: eat-or-draw
  themes: [an-hay-boc]
  level: medium
  record:
    hands: [Ah Ad Ac 2h 3h 5d 5s 5c 6h 6c, As 2c 4d 5h 7s 8d Js Qs Kc, 2d 4s 7d 9d 10d Jh Jd Jc Qd, 3d 3s 4c 7h 8h 8s
        9h 10h Qh]
    stock: Kd 2s Ks 9s 10s 9c Kh 7c 6d 3c 6s 8c Qc 4h 10c
    moves: [discard Ad, draw, discard 8d, eat, discard 4s, draw, discard Qh, draw, discard Ks, eat, discard 7s, draw,
      discard Qd, draw, discard 4c]
- id: coach-949-25
  ask: eat-or-draw
  themes: [an-hay-boc]
  level: easy
  record:
    hands: [2h 3s 6s 7d 7c 9s 10h Jh Kh Kc, Ad 4s 4c 5h 5d 5s 8h Js Qs, Ac 2c 7s 8d 8s 9h 10s Jd Jc, Ah 2s 3d 6h 8c 9d
        10c Qc Kd]
    stock: 6d Ks 6c 4d 5c As Qd 3c Qh 7h 9c 3h 10d 2d 4h
    moves: [discard 9s, draw, discard 8h, eat, discard 10s, draw, discard 3d, draw, discard 2h, draw, discard 6d, draw,
      discard 9h, draw, discard 6h, eat, discard 10h, draw, discard Ad, draw, discard 5c, draw, discard 9d, draw, discard
        3s]
- id: coach-958-7
  ask: eat-or-draw
  themes: [an-hay-boc]
  level: easy
  record:
    hands: [Ad 3h 5h 5s 5c 6d 6s 6c 8d 8s, 2d 2s 3d 4h 8c 9d 9s 10c Qd, Ah 3s 3c 4c 7s 8h 10h Qc Ks, As Ac 4s 10d 10s
        Jd Qh Kh Kc]
    stock: 7d 7h Qs 9h Jh Jc 9c 2h 5d 4d Js 2c 6h Kd 7c
    moves: [discard 3h, draw, discard Qd, draw, discard 10h, eat, discard 4s]
- id: coach-995-1
  ask: eat-or-draw
  themes: [an-hay-boc]
  level: medium
  record:
    hands: [2c 8h 8s 9h 9c 10h Qs Kd Ks Kc, 3h 3d 3c 4h 4d 4c 6c 10s Js, Ah Ac 2d 4s 5h 7s 9d Jh Qc, As 2s 5d 6d 6s 8d
        10d Jc Qd]
    stock: 9s 2h 5c 7d 6h Qh 8c 10c Kh 5s Ad 3s 7h Jd 7c
    moves: [discard 2c]
- id: coach-1043-19
  ask: eat-or-draw
  themes: [an-hay-boc]
  level: easy
  record:
    hands: [3h 3d 3s 4s 5h 6h 6d 6s 8d Qc, Ad Ac 2h 2d 7h 8h Jc Qd Ks, As 4d 5d 7c 9h 9s 9c 10c Js, Ah 2s 3c 5s 8s 9d
        10h Qh Kd]
    stock: 4c 10d Kc Jd 8c 10s 5c 7s Jh 2c Qs 7d 4h 6c Kh
    moves: [discard Qc, draw, discard 4c, draw, discard Js, draw, discard 8s, draw, discard 4s, draw, discard Qd, draw,
      discard 7c, draw, discard 5c, draw, discard Jd, draw, discard Jc]
- id: coach-1223-41
  ask: eat-or-draw
  themes: [an-hay-boc]
  level: medium
  record:
    hands: [3h 3c 5h 6d 9c 10s Jd Qh Qc Ks, As Ac 4d 6h 6s 10d Qd Kh Kd, Ah 2h 5s 7d 7s 8c 9s 10h Js, 2s 3s 4h 4s 5c 7c
        8s 9h Kc]
    stock: 10c 6c Jh 4c 7h Ad 9d 2c 3d 5d 8h 8d Jc 2d Qs
    moves: [discard Ks, eat, discard 4d, draw, discard Js, draw, discard Kc, draw, discard 10s, draw, discard 4c, draw,
      discard 9s, draw, discard 9h, draw, discard 9c, draw, discard 10d, eat, discard 8c, eat, discard 8s, draw, discard
        9d, draw, discard Qd, draw, discard 8h, draw, lay 2s 3s 4s, lay 5c 6c 7c 8c, discard 8d, draw, lay 3h 3d 3c, lay
        Jh Jd Jc, discard Qh, draw, lay Kh Kd Ks, send As to 2s, discard 6s]
- id: coach-1329-5
  ask: eat-or-draw
  themes: [an-hay-boc]
  level: easy
  record:
    hands: [Ac 2d 3d 4s 5s 5c 6h 7c Qh Kd, 2h 3s 4d 7d 7s 8c 9h Qs Ks, 2s 3c 6d 8d 9c 10c Jh Jd Qd, 2c 5d 9s 10h 10s Js
        Jc Qc Kc]
    stock: 4c Ah 7h 8h 6c 4h Kh As 3h 5h 6s 9d Ad 10d 8s
    moves: [discard 6h, draw, discard 9h, draw, discard Jh]
- id: coach-1355-36
  ask: eat-or-draw
  themes: [an-hay-boc]
  level: hard
  record:
    hands: [2d 2s 3c 5s 6h 6s 9d 10c Js Qs, As 3h 4d 8h 8d 8c Qh Ks Kc, 2h 3s 4s 5h 10h 10s Jd Qc Kd, Ah 2c 3d 4h 7h 8s
        Jh Jc Qd]
    stock: 4c 10d Ad 9s 5c 7c 9c Ac 7d 7s 6d 6c Kh 5d 9h
    moves: [discard 10c, draw, discard Qh, draw, discard Qc, draw, discard Qd, draw, discard 3c, draw, discard 3h, draw,
      discard Jd, eat, discard 8s, draw, discard Qs, draw, discard Kc, draw, discard Kd, draw, discard 4h, draw, discard
        Js, draw, lay 4c 5c 6c, lay 8h 8d 8c, discard Ks, draw, lay 10h 10d 10s, send 7c to 4c, discard Kh, draw, lay
        Jh Jd Jc, discard 7s]
