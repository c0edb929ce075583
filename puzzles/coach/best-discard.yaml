phom: 1
source: {en: 'Mined from self-play and judged by the coach, with scripts/mine_puzzles.py.', vi: 'Do huấn luyện viên chọn
    ra từ các ván máy tự đánh, bằng scripts/mine_puzzles.py.'}
puzzles:
- id: coach-7-6
  ask: best-discard
  themes: [danh, keep-outs]
  level: medium
  record:
    hands: [2d 2s 3d 3s 4d 5d 5s 7c 9s Jc, Ah 4h 7d 8c 10h 10c Jh Qh Ks, 3h 3c 5h 6s 6c 9c Qd Qs Kd, 4s 4c 5c 6d 7s 8d
        8s 9h 9d]
    stock: 2h 2c 10s 10d Ac As Js 8h Kc Kh Qc Jd 7h Ad 6h
    moves: [discard Jc, draw, discard 7d, draw, discard 9c, eat]
- id: coach-8-12
  ask: best-discard
  themes: [u, wait-for-u]
  level: easy
  record:
    hands: [As Ac 3h 4h 4c 7s 8h 9h 9s Jh, 2c 3c 4d 7c 9d 9c 10c Js Kh, Ah 5h 5s 6s 6c 8c Qs Kd Ks, 3d 4s 6h 7h 7d 8d
        10s Jc Kc]
    stock: 6d 5c 2d 2h Ad Qh 10d Qd Qc 10h 3s 5d Jd 8s 2s
    moves: [discard Jh, draw, discard 7c, eat, discard Ah, draw, discard 10s, draw, discard 2d, draw, discard Js, eat]
- id: coach-12-16
  ask: best-discard
  themes: [danh]
  level: medium
  record:
    hands: [2d 2s 2c 3d 5s 6s 9h 10d Jh Js, Ac 3c 5c 6h 10c Jd Jc Qh Ks, As 4d 7h 7s 8s 9s Qd Qc Kd, 4c 5h 6d 7c 8h 9c
        10h Kh Kc]
    stock: 4h 9d 6c 7d Ad 4s Qs Ah 5d 3s 2h 8d 8c 10s 3h
    moves: [discard 10d, draw, discard Qh, eat, discard Kd, eat, discard 6d, draw, discard 3d, draw, discard Ks, draw,
      discard 4d, draw, discard 5h, draw]
- id: coach-14-16
  ask: best-discard
  themes: [danh, wait-for-u]
  level: easy
  record:
    hands: [4d 5h 6s 7s 7c 8h 10c Jc Qh Kd, As Ac 3c 7d 9d 10h 10s Jh Js, Ah 5s 5c 6h 8c 9s 9c Kh Ks]
    stock: 5d Qc 2h 4h 6d 7h 2s 6c Kc 3d 2d
    moves: [discard Kd, draw, discard 9d, eat, discard 6h, draw, discard Qh, eat, discard 5d, eat, discard 8c, draw, discard
        8h, draw, discard 7d, draw]
- id: coach-24-24
  ask: best-discard
  themes: [gui, wait-for-u]
  level: easy
  record:
    hands: [5h 6d 6c 8d 8c 9s 9c Qc Kd Ks, 3s 4h 5c 7c 8h 8s 10d 10c Js, Ad 3h 3c 5d 9h 10h Jc Qd Kh, As 2d 3d 4d 4s 5s
        7s 9d Kc]
    stock: Jd 2h 4c Ah 7h 10s Qh Qs 2c 7d 6s Jh 2s 6h Ac
    moves: [discard Qc, draw, discard 4h, draw, discard Kh, draw, discard Kc, eat, discard 5h, draw, discard 3s, eat,
      discard Qd, draw, discard 9d, eat, discard 8c, eat, discard Ah, draw, discard Jc, draw, discard Qh, draw]
- id: coach-25-2
  ask: best-discard
  themes: [danh, highest]
  level: easy
  record:
    hands: [Ac 3h 3c 4c 5d 6d 9h 9s 10d 10s, As 2s 6h 6s 6c 7s 7c 8s Qd, Ad 4d 5h 5c 10c Js Qs Ks Kc, Ah 3d 4s 8c 9c 10h
        Jd Jc Qc]
    stock: 7h 5s Kd 9d 3s 2c 8d 2d 2h Qh 7d Jh 4h Kh 8h
    moves: [discard 10s, draw]
- id: coach-35-22
  ask: best-discard
  themes: [danh, keep-outs]
  level: easy
  record:
    hands: [2h 2d 3c 4d 4s 6h 6c 8h Qh Kd, Ac 2s 3s 5d 7h 7s 7c 9d Qc, 3d 4c 5h 8d 8s 10d Js Kh Ks, Ad 2c 5c 6d 6s 8c
        9h 9c Kc]
    stock: As 7d 4h Jd 10c Qd 9s 10h 3h 5s Ah Jc Qs Jh 10s
    moves: [discard Kd, draw, discard 9d, eat, discard 8s, draw, discard 5c, draw, discard Qh, draw, discard Qc, draw,
      discard 10c, eat, discard Kc, draw, discard Qd, draw, discard 9s, draw, discard 10h, draw]
- id: coach-38-6
  ask: best-discard
  themes: [u]
  level: medium
  record:
    hands: [2h 2c 3d 3s 4h 7h 8d 9c Qd Ks, As Ac 2s 5d 5s 8s 10h 10d Kc, Ad 4d 7s 8c 9d 10s Jc Kh Kd, Ah 4c 5h 6h 6d 6s
        6c Jd Js]
    stock: Qc 3h 4s 10c Qs 7d 7c Jh 9h 3c 8h 9s 5c 2d Qh
    moves: [discard 9c, draw, discard 8s, draw, discard Jc, eat]
- id: coach-40-26
  ask: best-discard
  themes: [danh, keep-small]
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
  themes: [u, wait-for-u]
  level: easy
  record:
    hands: [Ac 3s 4d 4c 5c 6d 7h 7d 9d Js, Ah As 2s 2c 5d 9h 10c Kh Kd, 3h 4h 5h 6h 6s 7s 8c Jh Jd, 2h 2d 4s 7c 8h 9c
        10h Qd Kc]
    stock: 3d 10s 8s 10d Qs 6c Qc 8d 5s Jc Ks 3c 9s Ad Qh
    moves: [discard Js, draw, discard 10c, draw, discard 10s, draw, discard Qd, draw, discard Ac, eat, discard 9h, draw,
      discard Qs, draw, discard 10h, draw, discard Qc, draw, discard 8d, draw]
- id: coach-46-8
  ask: best-discard
  themes: [u, wait-for-u]
  level: easy
  record:
    hands: [2d 4h 6h 6s 8h 9h 9s 10c Jh Qs, Ah As Ac 4c 5s 5c 10h Qd Kc, 3h 4d 7h 7d 7s 8d 10s Qc Kh]
    stock: Qh 6d Ks Jc 8c Jd 9d 4s 5h Kd 2h
    moves: [discard 10c, draw, discard Kc, draw, discard Kh, draw, discard Jh, eat]
- id: coach-47-16
  ask: best-discard
  themes: [phom, wait-for-u]
  level: easy
  record:
    hands: [Ac 2d 3d 3c 4c 5c 8d Qs Qc Kd, Ah 4h 5d 6s 7d 10d 10c Qd Ks, 2h 2s 3h 4s 6d 7s 8c 9d Jh, As 2c 3s 4d 6h 7h
        10s Jc Kc]
    stock: 5h 5s Jd Ad Js 8h Kh Qh 9c 7c 10h 9h 8s 9s 6c
    moves: [discard Kd, draw, discard 6s, draw, discard Jh, draw, discard 10s, draw, discard 8d, draw, discard Ah, eat,
      discard 9d, draw, discard 4d, eat]
- id: coach-48-24
  ask: best-discard
  themes: [chot-an-toan]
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
  level: medium
  record:
    hands: [Ad As 2c 5d 6c 7h 7s 8h Jc Qs, 2s 3s 4d 7d 9c 10d Jh Qh Qc, Ah 3h 5c 6h 6s 7c Kd Ks Kc, 3c 4s 5h 5s 8c 9s
        Js Qd Kh]
    stock: 10c 4c Jd 9h 9d 10h 10s 2d Ac 4h 8s 3d 2h 8d 6d
    moves: [discard Jc, draw, discard 7d, draw, discard 7c, draw, discard Kh, draw, discard 6c, draw, discard Jh, draw,
      discard 10h, draw, discard 8c, draw, discard Qs, eat, discard 10c, draw, discard 6s, eat, discard 5h, draw, discard
        7s, draw]
- id: coach-51-2
  ask: best-discard
  themes: [u]
  level: hard
  record:
    hands: [Ah Ac 3d 4c 6h 6d 10d Jh Jd Qs, 5h 7d 8d 8s 9d Js Qh Qd Qc, 3h 4h 4s 6s 9c 10s 10c Kd Ks, Ad 3s 5d 5c 7h 7s
        7c 8c 10h]
    stock: 9s Kc 5s 8h 3c Kh 2h 2s 2c 9h Jc 6c 2d 4d As
    moves: [discard Qs, eat]
- id: coach-53-12
  ask: best-discard
  themes: [u, wait-for-u]
  level: easy
  record:
    hands: [Ah As 2h 4d 5d 8d 8c 10h 10c Qh, Ac 2d 3d 5h 6d 6c 9c 10d Ks, 3h 3c 4c 5c 6s 7h 8s 9d Jd, 2c 3s 4h 7d 7s 8h
        Jh Qs Kh]
    stock: 4s Qd Js 10s Kc 7c 9s 5s Jc 6h Kd Qc 9h Ad 2s
    moves: [discard Qh, draw, discard 10d, eat, discard 7h, eat, discard 4h, draw, discard Qd, draw, discard 9c, draw]
- id: coach-58-30
  ask: best-discard
  themes: [phom, wait-for-u]
  level: easy
  record:
    hands: [2d 3d 4s 5s 8c 9d 9s 10d 10c Qc, Ah Ac 3s 4c 5d 8s Qh Kh Ks, Ad As 2s 3h 5c 6c 8h Jh Qd, 2c 3c 5h 7h 9h 9c
        10h Qs Kd]
    stock: 6s Js 4h Kc 10s 8d Jc 4d Jd 6h 7c 7s 6d 2h 7d
    moves: [discard Qc, draw, discard 5d, draw, discard Qd, draw, discard Kd, draw, discard Kc, eat, discard Qh, draw,
      discard 8h, eat, discard Qs, draw, discard 9s, draw, discard Jc, eat, discard 10s, draw, discard 9c, eat, discard
        5s, draw, discard Jd, draw, discard 3h, eat]
- id: coach-60-24
  ask: best-discard
  themes: [danh, highest]
  level: easy
  record:
    hands: [Ad 2h 3d 3s 4c 7s 9d 10h Jh Qh, 2c 3h 3c 6d 8d 9s 9c 10d Ks, Ac 2d 2s 4s 5s 7d 8h Qs Kh, 5h 5d 6h 6c 8c 10s
        Jd Qd Qc]
    stock: 7c 6s 10c As 9h 4h 4d Js 5c Kd 7h 8s Jc Kc Ah
    moves: [discard 9d, eat, discard Ks, draw, discard 8h, draw, discard 10s, draw, discard 7s, draw, discard As, draw,
      discard 9h, draw, discard 8c, draw, discard Ad, draw, discard Js, draw, discard Kh, draw, discard Qc, draw]
- id: coach-62-24
  ask: best-discard
  themes: [u, wait-for-u]
  level: easy
  record:
    hands: [Ad 4h 7c 9d 10h 10s Js Qs Qc Kc, As 3h 3c 4d 6s 8h 8c 9c Kh, 2s 2c 3d 6h 7h 7s 8d Jh Qh, Ac 2h 2d 3s 4c 5d
        6c 7d Ks]
    stock: Qd 5s 10d Ah Kd 9s 5h Jd 4s 5c 10c 9h 6d 8s Jc
    moves: [discard 10h, draw, discard Kh, eat, discard 8d, draw, discard 6c, draw, discard 7c, eat, discard Qd, draw,
      discard Ah, draw, discard Ac, draw, discard 4h, draw, discard 8h, eat, discard 7s, draw, discard Jd, eat]
- id: coach-64-2
  ask: best-discard
  themes: [danh, keep-outs]
  level: easy
  record:
    hands: [Ad 3c 4s 4c 5s 6h 7d 8c 9h Kc, 2h 2c 4h 4d 10d Js Jc Qs Qc, As Ac 3h 5h 5d 6d 6c 10c Qd, 3s 5c 7s 7c 8d 9d
        9s Jh Ks]
    stock: 10h Jd 7h 2d Kh 8s 9c Qh Kd 10s Ah 8h 3d 2s 6s
    moves: [discard Kc, eat]
- id: coach-66-16
  ask: best-discard
  themes: [phom, wait-for-u]
  level: easy
  record:
    hands: [Ad 3c 4h 4s 6c 7d 7c 9h 9d Qd, As Ac 2c 4d 6h 7h 8h 9c Js, 2d 2s 8c 10d Jh Jd Jc Qh Ks]
    stock: 5c Qs Qc Kh 3h 10h 10c 6d 8d 7s 6s
    moves: [discard 3c, eat, discard Js, eat, discard Ks, draw, discard Qd, draw, discard 9c, draw, discard 10d, draw,
      discard Kh, draw, discard Qs, eat]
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
  themes: [phom, wait-for-u]
  level: easy
  record:
    hands: [2c 3c 5s 6d 9h 9c 10c Qd Qs Kd, As 4s 5h 5d 5c 8d Jh Kh Kc, Ac 2d 3d 7c 8h 9d 9s Jc Ks]
    stock: 8c 6c Qc 6s 4h Qh 4c 10h 2s 4d 6h
    moves: [discard 6d, draw, discard 4s, draw, discard Ks, draw, discard Kd, eat, discard Jh, draw, discard Jc, eat,
      discard 9h, draw, discard 4h, draw, discard Qh, eat]
- id: coach-75-24
  ask: best-discard
  themes: [danh, highest]
  level: easy
  record:
    hands: [4h 5d 5s 7h 8s 9s 10d 10c Jd Kh, 2d 3h 3c 4d 6h 6c 7d 7s 7c, As 2c 5h 5c 8d Jh Js Jc Qd, Ah Ac 2s 3s 4s 6d
        6s 10h Qh]
    stock: 9c Ks Qc Kd 9h 3d 10s Kc Ad 8h 9d 2h 8c Qs 4c
    moves: [discard 7h, eat, discard 4d, draw, discard Qd, draw, discard Ks, draw, discard 4h, draw, discard Kd, draw,
      discard 8d, draw, discard 3d, draw, discard Qc, draw, discard Kc, draw, discard 2c, draw, discard Qh, draw]
- id: coach-79-2
  ask: best-discard
  themes: [danh, keep-outs]
  level: easy
  record:
    hands: [Ad 5s 8s 9h 9s 9c Js Jc Qs Qc, As Ac 2h 2c 3h 4d 6h 7h 7c, 2s 7s 8d 8c 10d 10s 10c Qd Ks, 2d 3c 5d 6s 7d 9d
        10h Jd Qh]
    stock: Ah 6c 8h 6d 5h Jh Kd 4s 4h 5c Kc 4c 3d Kh 3s
    moves: [discard 5s, draw]
- id: coach-80-20
  ask: best-discard
  themes: [danh, keep-outs]
  level: easy
  record:
    hands: [Ac 2c 3h 4h 4d 5d 7s 8d 8c Js, 2h 3c 6s 7d 8h 10d 10s Qh Ks, Ah 3d 7c 9d 9c 10h 10c Jh Kc, Ad As 2d 4s 6c
        9h 9s Qd Kd]
    stock: 7h 3s Qs 5c 8s 5h 6h 5s Kh Jc 2s Qc Jd 6d 4c
    moves: [discard Js, draw, discard 6s, draw, discard 7c, draw, discard 4s, eat, discard 5d, draw, discard Ks, draw,
      discard Kc, draw, discard 6c, draw, discard 7s, eat, discard Qh, eat]
- id: coach-81-24
  ask: best-discard
  themes: [chot-an-toan, safe-chot]
  level: easy
  record:
    hands: [Ah 2d 7d 7s 7c 9c 10d Jh Qh Qd, 3h 4h 5h 8h 8s 10c Jd Js Jc, Ac 2h 3d 3s 5c 6h 6c 10s Kh, As 2c 4c 6d 8c 9d
        9s 10h Kd]
    stock: Ad 7h 4s 3c 5s Ks Qs Kc Qc 6s 5d 2s 9h 8d 4d
    moves: [discard 9c, eat, discard Jd, draw, discard 10s, draw, discard Kd, draw, discard 4s, draw, discard Js, draw,
      discard Kh, draw, discard Ks, draw, discard Jh, draw, discard Kc, draw, discard Qc, draw, discard 10h, draw]
- id: coach-82-18
  ask: best-discard
  themes: [u, wait-for-u]
  level: easy
  record:
    hands: [2h 5d 5c 8c 9h 9d 10h Qd Qs Ks, Ad 2d 4h 4s 4c 7h 8h 9s Jc, 3s 6h 6d 6s 7c 8s 10d Jh Kd, As 3c 4d 5s Jd Qh
        Qc Kh Kc]
    stock: Ac 2c 10c Ah 3h 6c 7s 5h 2s Js 10s 3d 7d 8d 9c
    moves: [discard 8c, draw, discard Jc, draw, discard Kd, eat, discard Jd, draw, discard 2h, draw, discard 2d, draw,
      discard Jh, draw, discard 6c, draw, discard 7s, draw]
- id: coach-84-20
  ask: best-discard
  themes: [phom, wait-for-u]
  level: easy
  record:
    hands: [7d 7c 9s 9c Jh Jc Qd Qs Kh Kc, As 2d 2s 6h 10h 10c Jd Qc Kd, Ac 3h 4h 6s 6c 8h 9h 9d Ks, Ah 3s 3c 7s 8d 10d
        10s Js Qh]
    stock: 5c Ad 8c 7h 4s 8s 6d 4d 4c 5h 2h 5d 3d 5s 2c
    moves: [discard Kc, draw, discard 6h, eat, discard Ks, draw, discard Qh, eat, discard Kh, draw, discard 5c, draw,
      discard 9d, eat, discard 7s, eat, discard Jc, eat, discard 10h, eat]
- id: coach-85-16
  ask: best-discard
  themes: [danh, wait-for-u]
  level: easy
  record:
    hands: [As 3c 4c 5s 6c 7h 7d 7c Jc Qs, 2d 2s 3d 4d 5h 7s 10s Qh Kd, 2c 4s 6d 8s 9s 9c 10c Js Kc, Ad 2h 5d 8d 8c 9h
        Jd Qd Qc]
    stock: 10d Kh Ac 3s Jh Ks 5c 10h 3h 6s 8h 6h 9d 4h Ah
    moves: [discard Qs, draw, discard 7s, eat, discard Kc, draw, discard Kh, draw, discard Jc, draw, discard Qh, draw,
      discard 6d, draw, discard Ks, draw]
- id: coach-86-2
  ask: best-discard
  themes: [u, wait-for-u]
  level: easy
  record:
    hands: [Ad 2h 3d 3s 4c 5s 6s 7s 8s Jd, 4h 4d 4s 5d 6d 6c 9s 9c 10c, Ac 2s 7c 8h 10s Jh Jc Qh Kd]
    stock: 7d 9h Ks 5h 8c 10h As 2d 10d Js 3c
    moves: [discard Jd, draw]
- id: coach-87-24
  ask: best-discard
  themes: [u, wait-for-u]
  level: easy
  record:
    hands: [3s 6c 7h 7c 8c 9d Jh Js Kh Ks, As 2c 4h 5h 5d 8h 9h 9s 10c, Ah Ad 2s 7s 9c 10d 10s Jd Jc, Ac 2h 3h 4d 5c 6d
        6s 8s Qd]
    stock: Qs 6h 2d Qc 5s 10h 4c 7d 4s 3d Kc 3c 8d Kd Qh
    moves: [discard 9d, eat, discard 10c, eat, discard 7s, eat, discard Qd, draw, discard 7h, draw, discard 8h, draw,
      discard 9c, draw, discard Qc, draw, discard Kh, draw, discard 10h, draw, discard 4c, draw, discard 5c, eat]
- id: coach-90-26
  ask: best-discard
  themes: [chot-an-toan, highest]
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
  themes: [u]
  level: medium
  record:
    hands: [Ah 2h 3h 5s 7c 8s 9h 9d 9c 10c, Ac 5c 6h 8h 8c 10d Jh Jd Kc, 2d 4d 4c 5h 6d 6s Jc Qd Ks, Ad 2s 2c 3s 3c 7s
        8d Js Kd]
    stock: As Kh 9s 3d 7d 10h 4h 4s Qh 5d 6c 7h Qc Qs 10s
    moves: [discard 8s, eat, discard 5c, draw, discard Ks, draw, discard Js, draw]
- id: coach-102-18
  ask: best-discard
  themes: [u, wait-for-u]
  level: easy
  record:
    hands: [Ah 2h 4h 7d 7s 7c 9s 10d Qd Kh, As 2s 3c 5h 5d 5c 9c Jc Qh, 3h 4d 4c 5s 8d 8c 9h 10s Jh, Ad 2d 3d 6d 8h 8s
        9d 10c Qc]
    stock: Kd 2c 6c Ac 3s 10h 4s Ks Qs Kc 6h 6s Jd 7h Js
    moves: [discard 9s, draw, discard Kd, draw, discard 10s, draw, discard 9d, draw, discard Kh, draw, discard Qh, draw,
      discard 5s, draw, discard 4s, draw, discard Ks, draw]
- id: coach-111-22
  ask: best-discard
  themes: [danh, keep-outs]
  level: medium
  record:
    hands: [Ah 2d 4d 4c 5s 6s 8s 10d Qd Kd, 3h 5h 8d 9s Qh Qs Qc Kh Kc, 2c 3d 4h 7d 7c 8c 9h 10s Ks, Ad Ac 3c 5d 5c 6d
        10c Js Jc]
    stock: 7h 4s 6c 3s Jh As 7s 9c 10h 2s 9d Jd 2h 6h 8h
    moves: [discard 10d, draw, discard 9s, draw, discard Ks, draw, discard 3c, draw, discard 8s, draw, discard Jh, draw,
      discard 10s, draw, discard 7s, eat, discard 3s, draw, discard 9c, eat, discard 9h, draw]
- id: coach-134-22
  ask: best-discard
  themes: [danh]
  level: medium
  record:
    hands: [2h 3h 5s 6h 6d 7c 9h Js Qs Kc, As Ac 2d 3d 3s 4d 5d 6c Kh, Ah 3c 8h 8c 9s Jh Jc Qh Qc, Ad 2c 4c 5h 7d 8d 9d
        10d Kd]
    stock: 5c 8s 7h 6s 7s 4s 10s 2s 10h 4h 10c Jd 9c Ks Qd
    moves: [discard Kc, draw, discard Kh, eat, discard 9s, draw, discard 5h, draw, discard 5s, eat, discard 6c, draw,
      discard 6s, draw, discard Kd, draw, discard 4s, draw, discard 10s, draw, discard 3c, eat]
- id: coach-143-24
  ask: best-discard
  themes: [chot-an-toan, safe-chot]
  level: medium
  record:
    hands: [2h 2s 5d 6c 8s 9h 9d Qh Qs Kd, 3h 3s 4h 4c 6d 8c 9c 10s Qc, As 2c 3d 5h 5s 8h 9s 10d Jh, Ah 3c 5c 6s 7c 10h
        10c Jc Kh]
    stock: Ks 7h 6h 4s Kc Ad 8d 7d 2d 4d Js Jd Qd Ac 7s
    moves: [discard Kd, draw, discard Ks, draw, discard Jh, draw, discard Kh, draw, discard 8s, draw, discard 10s, draw,
      discard 10d, eat, discard Jc, draw, discard 6c, draw, discard Kc, draw, discard 9s, draw, discard 4d, draw]
- id: coach-150-8
  ask: best-discard
  themes: [u, wait-for-u]
  level: medium
  record:
    hands: [2d 2c 4c 5h 6h 7h 7d 7s 8d 9d, 5d 6d 8h 10d 10c Jh Jc Kd Ks, 3c 4h 5s 6s 6c 8c 9c Qs Qc, Ad 3d 3s 5c 7c 9h
        Jd Qd Kh]
    stock: Js 10s Ah 4s Ac Kc 3h Qh 2s 4d 10h 8s 2h 9s As
    moves: [discard 7s, draw, discard 8h, draw, discard 4h, draw, discard 9h, draw]
- id: coach-153-16
  ask: best-discard
  themes: [danh, highest]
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
  level: medium
  record:
    hands: [Ac 3h 6d 6s 8h 8s 9s 10d Qh Ks, 2h 2c 3s 3c 4h 7d Jd Qs Kd, Ah 3d 7s 9h 9c 10h Qd Kh Kc, As 4d 5c 6c 7h 8c
        Jh Js Qc]
    stock: 5h 2d 7c 4s 10s 2s 8d Ad 6h 4c 9d Jc 10c 5d 5s
    moves: [discard Ks, draw, discard Qs, draw, discard 7s, draw, discard 4d, draw, discard Qh, draw, discard 10s, draw,
      discard Qd, draw, discard Qc, draw, discard 10d, draw, discard 7d, draw, discard 4c, eat, discard 8d, eat, discard
        9s, draw]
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
  themes: [danh, wait-for-u]
  level: medium
  record:
    hands: [Ac 4d 4c 5h 7d 7c 10h Jh Js Qd, Ad 4h 5c 6h 8h 8d 9d 10c Qs, Ah 2d 3h 6d 9h Qh Qc Ks Kc, 2h 2s 2c 3c 4s 5d
        5s 6s Jc]
    stock: Jd 7h Kd 8c As 6c 3d Kh 8s 10s 10d 3s 9c 7s 9s
    moves: [discard Qd, draw, discard Qs, eat, discard 9h, draw, discard Jc, eat, discard 10h, draw, discard 10c, draw,
      discard 8c, draw, discard As, draw, discard 5h, eat, discard 5c, draw, discard 6d, draw, discard Kh, draw, discard
        8s, eat]
- id: coach-186-18
  ask: best-discard
  themes: [u, wait-for-u]
  level: medium
  record:
    hands: [Ah Ad 7s 8h 8c 10s Jh Jd Jc Kc, 2s 2c 3d 4h 5c 8s 9h 9s Js, 2d 4c 5d 6h 6d 8d 9d Qd Ks, As 3h 3c 7d 7c 9c
        Qh Qs Kh]
    stock: 10d Kd 10h 2h Ac 4d 4s 5h 5s 3s Qc 10c 6s 6c 7h
    moves: [discard 10s, eat, discard 5c, draw, discard Ks, draw, discard 9c, draw, discard 7s, draw, discard 9h, draw,
      discard Qd, eat, discard As, eat, discard 10h, draw]
- id: coach-188-26
  ask: best-discard
  themes: [chot-an-toan, safe-chot]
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
  themes: [danh]
  level: hard
  record:
    hands: [Ad 2s 5d 6c 7s 9h Jh Jd Qs Kd, As 3d 3s 7d 9d Jc Qh Qd Kh, 4s 4c 5h 5c 6s 7h 8c 9c Js, 2h 3h 3c 4h 5s 6d 7c
        8h 10s]
    stock: 10c Kc 9s 2d 2c 8d Ks Qc 8s 10d 10h Ac Ah 4d 6h
    moves: [discard 7s, draw, discard 9d, draw, discard Kc, draw, discard 8h, draw, discard 6c, draw, discard 7d, draw,
      discard Js, eat, discard 7c, draw, discard Qs, eat, discard Kh, draw, discard Qc, draw, discard 6d, draw, discard
        Kd, draw]
- id: coach-194-20
  ask: best-discard
  themes: [gui]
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
  themes: [doc-bai]
  level: medium
  record:
    hands: [Ac 3d 3s 5s 7h 9c 10s 10c Jh Js, Ah 4h 5c 6h 7s 7c 8d Qh Kh, Ad 4s 4c 5h 5d 9d 10h Jc Kc, 2d 2s 6s 6c 8h 8c
        Qs Qc Ks]
    stock: 7d 4d 3c 6d 9s As 3h 2h 10d Jd 2c Qd 8s 9h Kd
    moves: [discard 7h, eat, discard 8d, draw, discard 10h, draw, discard 4d, draw, discard 5s, draw, discard 5c, eat,
      discard 7d, draw, discard 9s, eat, discard Jh, eat, discard Ah, draw, discard 9d, draw, discard 3h, eat, discard
        Ac, draw, discard 6d, draw, discard Ad, draw, discard 8h, draw]
- id: coach-208-24
  ask: best-discard
  themes: [chot-an-toan, safe-chot]
  level: medium
  record:
    hands: [Ac 3d 5c 6d 7h 10h 10d Js Qs Kh, As 6s 6c 7s 8d 8c Qh Qc Ks, Ad 3h 3s 4s 4c 8s 9c 10s Kc, 2h 2c 4h 5d 7d 8h
        9h Jh Jc]
    stock: 6h Ah 10c 5h 9d 5s Jd Kd 2s 2d Qd 7c 3c 4d 9s
    moves: [discard Kh, draw, discard Ks, draw, discard 9c, draw, discard 7d, draw, discard 6d, eat, discard 7s, draw,
      discard Kc, draw, discard 8h, draw, discard 3d, draw, discard Kd, draw, discard 9d, draw, discard 4h, draw]
- id: coach-211-26
  ask: best-discard
  themes: [chot-an-toan, safe-chot]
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
  themes: [gui]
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
  themes: [u, wait-for-u]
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
- id: coach-286-28
  ask: best-discard
  themes: [danh, keep-outs]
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
  themes: [gui]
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
  themes: [chot-an-toan, safe-chot]
  level: medium
  record:
    hands: [2h 2s 3h 3s 4s 8c 9d 9c 10d Qc, Ad As Ac 2d 2c 5s 6d 8h Kc, Ah 3d 4h 5d 5c 7h 7c 9s Qs, 4d 4c 7s 9h 10h 10c
        Jd Jc Kh]
    stock: Kd 6c 10s Qd 8s 3c Ks Jh Qh 8d Js 6s 6h 7d 5h
    moves: [discard Qc, draw, discard 8h, draw, discard 9s, draw, discard Kh, draw, discard Qd, draw, discard 8s, draw,
      discard Qs, draw, discard Ks, draw, discard Jh, draw, discard Kd, draw, discard 8d, draw, discard 9h, eat]
- id: coach-304-18
  ask: best-discard
  themes: [u, wait-for-u]
  level: medium
  record:
    hands: [Ac 4h 4d 6s 7c 8c 9c 10h Jd Kh, 2d 2s 3s 5s 6d 8h 9s Jh Qh, As 3h 3d 5h 6c 7h 10d Jc Qc, Ad 4c 6h 8s 9h 10c
        Qd Qs Kd]
    stock: 7s Js 5d 4s 2c Ks 2h 8d 10s 7d Ah 9d Kc 5c 3c
    moves: [discard Kh, eat, discard 9s, draw, discard 10d, draw, discard 10c, eat, discard Jd, draw, discard 8h, draw,
      discard As, draw, discard 9h, draw, discard Ks, draw]
- id: coach-317-24
  ask: best-discard
  themes: [u, wait-for-u]
  level: medium
  record:
    hands: [3d 4d 5d 5c 9d 10d 10c Kh Kd Ks, Ah 6c 7h 7c 8h 8c 9c Jh Kc, 2h 3s 6d 6s 7s 8d 8s 9h 10s, Ac 2s 4c 6h Jd Jc
        Qh Qd Qc]
    stock: 3h Qs 2c 7d 10h Ad 9s Js 2d As 4h 5h 3c 5s 4s
    moves: [discard 5c, eat, discard Jh, draw, discard 10s, draw, discard 6h, draw, discard 2c, draw, discard Kc, draw,
      discard 10h, draw, discard 4c, draw, discard 10c, eat, discard Ah, eat, discard 9h, draw, discard 2s, draw]
- id: coach-324-18
  ask: best-discard
  themes: [doc-bai, read-the-table]
  level: medium
  record:
    hands: [As Ac 6c 7h 7c 9c 10d Jh Kh Kc, 2h 2d 2c 3s 3c 6s 8c 9s 10c, 2s 5d 5c 6h 6d 8s 9h Qs Kd, 3d 4d 5s 8d 9d 10h
        Jd Jc Qd]
    stock: 7d Ks Ah 8h Qh 4s Js Ad 4h 10s 4c 7s 5h Qc 3h
    moves: [discard 10d, draw, discard 9s, draw, discard 2s, draw, discard 5s, draw, discard 9c, eat, discard 7d, eat,
      discard 6h, draw, discard 10h, draw, discard 4s, draw]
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
- id: coach-373-14
  ask: best-discard
  themes: [u]
  level: medium
  record:
    hands: [2s 4s 5s 7c 8c 9s 10h 10c Jh Jc, 2h 3s 4c 5c 6c 7s 9h 9d Kd, Ad 5h 5d 6s 7d 10d Jd Qs Kc]
    stock: Qh 8s 3c 8h Js Qc 6h 3h 3d 10s Ac
    moves: [discard 9s, eat, discard Kd, draw, discard Kc, draw, discard Jc, draw, discard 7s, draw, discard 8h, eat,
      discard 7c, eat]
- id: coach-374-34
  ask: best-discard
  themes: [u]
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
  themes: [danh, safe-card]
  level: medium
  record:
    hands: [2h 3d 3c 4s 5d 6h 8c 9d 10s Qd, Ah Ad 2s 4h 4d 4c 8h 9s 10h, Ac 3s 5h 7d 8d 9c Jd Qc Ks, 2c 5c 6d 7s 9h Jh
        Qh Qs Kc]
    stock: Jc Kd 10c Kh 7h 6c 10d 8s Js 6s 7c As 5s 3h 2d
    moves: [discard 10s, draw, discard Jc, draw, discard 5h, draw, discard Kc, draw, discard Qd, draw, discard 9s, draw,
      discard Qc, eat, discard 10c, draw, discard Kh, draw]
- id: coach-376-24
  ask: best-discard
  themes: [u, wait-for-u]
  level: medium
  record:
    hands: [2c 3h 4d 4c 8s 8c Jd Qd Qc Kd, As 2h 6h 6d 6s 9s 9c 10h Kc, Ac 2s 3s 4s 5c 9h 9d 10s Qh, 3c 5h 7d 7c 10c Js
        Jc Qs Ks]
    stock: 7s 7h Ah Jh 2d 8h Kh 10d Ad 4h 3d 8d 6c 5d 5s
    moves: [discard 3h, draw, discard 10h, draw, discard Qh, draw, discard 5h, draw, discard Qc, draw, discard Kc, draw,
      discard 10s, eat, discard 3c, eat, discard Jh, draw, discard Kh, draw, discard 5c, draw, discard Jc, draw]
- id: coach-379-24
  ask: best-discard
  themes: [gui]
  level: hard
  record:
    hands: [2d 3d 3s 5h 7d Jc Qh Qs Qc Kd, 2c 3h 4h 4s 5c 6h 8c 9c 10d, 2s 4c 6s 8h 9h 10c Qd Kh Kc]
    stock: 9d 5s 6d 10s 5d 7h 6c 7s 9s 2h As
    moves: [discard Kd, draw, discard 5c, draw, discard 10c, eat, discard 7d, draw, discard 2c, draw, discard Qd, eat,
      discard 5h, eat, discard 4s, eat, discard 4c, draw, discard 5d, draw, discard 6d, draw, discard 6c, draw]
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
- id: coach-411-24
  ask: best-discard
  themes: [chot-an-toan, safe-chot]
  level: medium
  record:
    hands: [Ah 2c 3h 3s 4s 7h 8h 10h Js Ks, Ad As 4h 4d 7d 7c 9s 9c Qc, Ac 2h 3c 5s 9d 10c Jc Kd Kc, 3d 5h 6h 6d 6s 6c
        7s 8d 8c]
    stock: Jh 5c 2d Qh 10s 5d Jd 10d Qs Qd 4c 8s Kh 9h 2s
    moves: [discard 2c, draw, discard Jh, draw, discard 9d, draw, discard 7s, draw, discard Ks, draw, discard Qc, eat,
      discard Kd, draw, discard 8c, draw, discard Qh, draw, discard 9c, draw, discard Qs, draw, discard Qd, draw]
- id: coach-416-14
  ask: best-discard
  themes: [u, wait-for-u]
  level: medium
  record:
    hands: [3s 4d 5d 6s 9s 10h 10d Kh Kd Ks, 2h 2s 2c 4c 7s 9h 9d 10c Qs, Ah 3h 4h 4s 5c 6h 8d 10s Qc, 5h 6d 6c 7h 7d
        9c Jh Jc Qh]
    stock: Kc Js 7c 8c 2d Ac 8s As Qd 5s 8h Ad 3c 3d Jd
    moves: [discard 9s, eat, discard 10c, draw, discard 8d, eat, discard 6c, draw, discard Js, draw, discard 4c, eat,
      discard 6h, eat]
- id: coach-423-24
  ask: best-discard
  themes: [chot-an-toan, safe-chot]
  level: medium
  record:
    hands: [4h 5d 5c 6d Jh Jd Jc Qs Qc Ks, Ad 2d 4s 5h 7d 10s Js Qh Kc, Ac 3h 3s 4c 5s 7s 9c 10c Qd, Ah As 2c 3d 4d 6s
        9h 10h Kd]
    stock: 7h 2h 6h 9d Kh 8d 2s 3c 10d 9s 8s 6c 8h 8c 7c
    moves: [discard 4h, draw, discard Qh, draw, discard Qd, draw, discard 2c, draw, discard 9d, draw, discard 4s, eat,
      discard 7s, draw, discard Kd, draw, discard 2s, draw, discard 3c, draw, discard 4c, draw, discard 8d, draw]
- id: coach-426-16
  ask: best-discard
  themes: [u]
  level: hard
  record:
    hands: [3c 5h 5s 5c 7c 8h 9h 10h 10c Jc, 2h 2d 2s 3d 6c 9d Js Kh Ks, 4c 7d 8s 8c 9s 9c Jd Kd Kc, Ah Ac 3h 4h 4s 6h
        6d 8d Jh]
    stock: 2c 10d Ad 7h Qd 4d As Qc 10s 3s Qh 5d 7s Qs 6s
    moves: [discard 7c, draw, discard 9d, eat, discard 7d, eat, discard Jh, eat, discard 3c, draw, discard 6c, draw, discard
        4c, eat, discard 6h, draw]
- id: coach-427-24
  ask: best-discard
  themes: [chot-an-toan, safe-chot]
  level: medium
  record:
    hands: [Ac 2s 2c 3h 4c 5s 8d 8c 10d Kh, Ah As 2h 2d 4s 6d 7h 7d 9h, 3d 4h 8h Jd Jc Qd Qs Kd Kc, 3s 3c 5c 6s 6c 7c
        9d Js Qc]
    stock: 4d 9s Qh 10s 5d Jh 5h 9c 10c Ad 7s 8s 10h Ks 6h
    moves: [discard 5s, draw, discard 9h, draw, discard Qs, draw, discard Js, draw, discard Kh, draw, discard 4s, draw,
      discard 9s, draw, discard 9d, eat, discard 10s, draw, discard 7h, draw, discard 8h, draw, discard 6s, draw]
- id: coach-429-24
  ask: best-discard
  themes: [doc-bai, third-card]
  level: hard
  record:
    hands: [2s 4h 4c 6h 6c 8d 9c Jc Qd Kh, 2h 4d 4s 6d 7d 8s 9h Qs Qc, As 2c 3h 7c 8c Jh Jd Js Ks]
    stock: Kd 8h 7s 10s 2d 6s 3c 3d 10c 9s Ah
    moves: [discard Kh, draw, discard 9h, draw, discard Ks, draw, discard Qd, eat, discard Kd, draw, discard 10s, draw,
      discard 8d, eat, discard 8s, eat, discard 7c, draw, discard 7s, draw, discard 3c, draw, discard 2c, eat]
- id: coach-438-26
  ask: best-discard
  themes: [chot-an-toan, safe-chot]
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
  level: medium
  record:
    hands: [Ad As 4d 5c 6s 9d 9c 10s Qh Qc, Ac 4h 6h 6d 10h Jh Jc Kd Kc, Ah 4s 5h 5s 7h 7d 8h 8c 10c, 3d 3c 6c 7s 8s 9h
        9s 10d Ks]
    stock: 2c Jd Qs 7c 8d Js 2d 2s 3s 5d Kh 4c 3h Qd 2h
    moves: [discard 10s, draw, discard 4h, draw, discard Jd, draw, discard 6c, draw, discard 5c, draw, discard 6h, eat,
      discard 7d, draw, discard 10d, draw, discard 4d, draw, discard 6d, draw]
- id: coach-440-8
  ask: best-discard
  themes: [danh, keep-outs]
  level: medium
  record:
    hands: [Ah Ad 2h 4d 6d 7d 10d Jh Qh Kd, 5h 6h 6s 7c 9h 9d 10h Kh Ks, 2s 3h 3d 4h 5d 7s 9s Js Kc]
    stock: Jc 10s 4s Qs Qc 5s 5c 8s Ac 8h 10c
    moves: [discard Kd, eat, discard 7c, draw, discard 2s, draw, discard Qh, draw]
- id: coach-443-30
  ask: best-discard
  themes: [doc-bai, keep-outs]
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
  themes: [chot-an-toan, safe-chot]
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
  themes: [u, wait-for-u]
  level: medium
  record:
    hands: [3c 5d 6h 6d 7h 9s 10h Jh Qh Qd, Ac 2d 2c 3d 8s 9d 9c Jd Kd, Ad As 5h 5s 6s 6c 7d 10c Ks, Ah 3h 4h 7s 7c 8c
        10s Jc Kc]
    stock: 8h 3s Kh 4c 2h 4d Qs 5c Js Qc 2s 4s 8d 10d 9h
    moves: [discard Qd, eat, discard 8s, draw, discard 10c, draw, discard 10s, draw, discard 9s, eat]
- id: coach-458-20
  ask: best-discard
  themes: [chot-an-toan, safe-chot]
  level: medium
  record:
    hands: [Ad 6s 7h 7c 8s 9h Jd Js Jc Kd, 3s 3c 4d 7d 10h Jh Qs Qc Kc, As Ac 2h 2c 4h 5c 9c Qh Kh]
    stock: 4s 9d Ks Qd Ah 5d 6h 6d 6c 8c 8d
    moves: [discard 8s, draw, discard 7d, draw, discard 5c, draw, discard 6s, draw, discard Kc, draw, discard Kh, eat,
      discard Ad, draw, discard Jh, draw, discard Qh, draw, discard 6d, eat]
- id: coach-461-28
  ask: best-discard
  themes: [danh, safe-chot]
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
  themes: [u, wait-for-u]
  level: medium
  record:
    hands: [Ah As 4c 5c 6c 8d 10s Jd Qc Kh, 2h 4s 5h 8h 8c 9s 10h Jh Kd, Ac 2s 3d 6h 9h 9d 10d 10c Qh, Ad 2d 2c 5d 6d
        7h 7d Qd Qs]
    stock: 5s 9c 3h 4d 6s Js Jc 3c 8s 7c Kc Ks 7s 4h 3s
    moves: [discard Jd, draw, discard 9s, eat, discard Qh, eat, discard 7h, draw, discard 8d, eat, discard Kd, draw, discard
        6h, draw]
- id: coach-477-26
  ask: best-discard
  themes: [chot-an-toan, safe-chot]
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
  themes: [danh]
  level: hard
  record:
    hands: [As Ac 3d 8d 9d 9s 10h Jd Js Jc, Ah 2c 4d 6s 8s 10d Qh Qs Kd, 2h 4h 4c 6h 7s 7c 9h 10c Ks, 2s 3h 3s 6d 7d 8h
        9c Qc Kc]
    stock: 8c Kh Jh 2d 5c 10s 3c 5s 5d Ad 7h 6c 5h 4s Qd
    moves: [discard 10h, draw, discard 4d, eat, discard Ks, draw, discard 9c, eat, discard 8d, eat, discard 6s, draw,
      discard 10c, draw, discard 8h, draw, discard 5c, draw, discard Kd, draw, discard 6h, draw, discard Kh, draw, discard
        5d, draw, discard 10d, draw]
- id: coach-483-16
  ask: best-discard
  themes: [u]
  level: hard
  record:
    hands: [2c 6h 6d 6s 6c 8h 8c 10s Jc Qd, Ah Ad 4h 4d 4c 5c Js Kd Kc, As Ac 3d 3s 4s 5s 7h 10d Ks, 2h 2d 3c 5d 9d 9c
        Jh Qh Qs]
    stock: Kh Jd 2s 8d 9h 3h 7s 8s 5h 7c 7d 10c 10h 9s Qc
    moves: [discard Jc, draw, discard Js, draw, discard Ks, draw, discard 5d, draw, discard Qd, draw, discard 9h, draw,
      discard 7h, draw, discard 7s, draw]
- id: coach-484-30
  ask: best-discard
  themes: [doc-bai, keep-outs]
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
  level: medium
  record:
    hands: [2h 5s 6d 6s 8h 9s 10s 10c Qs Qc, 2d 2c 3d 3s 4c 7c 9c 10h Jh, Ad 3h 3c 7s 8d 8s 8c 10d Jc, Ac 2s 4h 5h 7h
        7d 9h Qh Qd]
    stock: Kd As Kh 4d Jd 5c Ah 9d 6h 5d Ks 6c Js Kc 4s
    moves: [discard 8h, draw, discard Kd, draw, discard Jc, draw, discard 9h, draw, discard 2h, eat, discard 4c, draw,
      discard 7s, eat, discard Ac, draw, discard Qc, draw, discard Ah, eat, discard Jd, draw, discard 9d, draw, discard
        4d, draw, discard Jh, draw]
- id: coach-491-18
  ask: best-discard
  themes: [u, wait-for-u]
  level: medium
  record:
    hands: [3h 5h 5d 7s 9h 9c 10h 10d Jd Ks, 3d 3s 3c 4c 8h 8d Js Jc Qh, Ah 2c 4d 6h 8c 10s Qd Qs Kd, 2s 4h 4s 5s 6d 6s
        7h 7d 8s]
    stock: Jh 9s 10c 9d 6c Ad As 2h Kc Ac Kh 7c Qc 5c 2d
    moves: [discard 7s, draw, discard 4c, draw, discard 8c, draw, discard 10c, eat, discard Ks, draw, discard Qh, eat,
      discard Kd, draw, discard 8s, draw, discard Jd, eat]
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
- id: coach-497-26
  ask: best-discard
  themes: [gui]
  level: hard
  record:
    hands: [Ah 2d 2s 3h 4d 7h 8s 10h Qh Kd, Ad 2h 3c 4c 5s 5c Qs Kh Ks, Ac 3d 3s 5d 6h 6s 7c Jd Qc, As 6c 8d 9s Jh Js
        Jc Qd Kc]
    stock: 8h 7d 2c 4h 9d 4s 9h 5h 9c 10c 6d 7s 10d 8c 10s
    moves: [discard Kd, eat, discard 2h, draw, discard Qc, eat, discard 8d, draw, discard 8s, draw, discard 5s, draw,
      discard Jd, eat, discard Qd, draw, discard Qh, draw, discard Qs, draw, discard 7c, draw, discard 6c, draw, discard
        10h, draw]
- id: coach-503-18
  ask: best-discard
  themes: [u, wait-for-u]
  level: medium
  record:
    hands: [3d 5s 7c 8h 8c 9d 10s Jd Qh Qc, 2c 4h 4c 5d 5c 6h 6s 9s 10h, Ad 2d 3h 3c 8d 10c Js Qd Kd, Ah 2h 4s 7s 9h Jh
        Qs Kh Ks]
    stock: 6c 2s 7h 3s As 5h 6d 4d Jc 9c 10d 8s 7d Kc Ac
    moves: [discard 10s, draw, discard 10h, draw, discard Js, eat, discard 7s, draw, discard 5s, eat, discard 9s, draw,
      discard 10c, draw, discard 9h, eat, discard 3d, draw]
- id: coach-511-16
  ask: best-discard
  themes: [chot-an-toan, safe-chot]
  level: medium
  record:
    hands: [As Ac 2s 2c 4d 5h 7c 8s 9d Jd, 3h 3s 4h 4s 5d 5s 7d 9c 10d, 3d 6c 8h Jh Js Qd Qc Kd Ks]
    stock: 10s Qh 8d 10h Ad 6d 9h Qs 4c 5c 7s
    moves: [discard 8s, draw, discard 9c, draw, discard 8h, draw, discard Jd, draw, discard 7d, draw, discard 6c, draw,
      discard 7c, draw, discard 9h, draw]
- id: coach-516-18
  ask: best-discard
  themes: [u]
  level: hard
  record:
    hands: [Ah Ad 5d 6d 8h 8c 9h 9c Jh Kh, 2s 3h 3d 3s 3c 6s 8s 10s Ks, 2c 4s 4c 5h 7h 10h 10c Jc Qh, As 2d 4h 5s 6c 7d
        10d Qd Kc]
    stock: Ac Qs 9d 7s 7c Jd 9s Qc 2h 8d Js 6h 4d 5c Kd
    moves: [discard Kh, draw, discard Ks, draw, discard 7h, draw, discard Kc, draw, discard 7s, eat, discard 10s, eat,
      discard Jc, draw, discard 5s, draw, discard Jd, draw]
- id: coach-517-24
  ask: best-discard
  themes: [danh, keep-outs]
  level: medium
  record:
    hands: [2s 5d 6d 7h 7s 8d 8s 9d 10h Qs, Ah 3d 4s 4c 5h 9h 10d Jh Js, 4h 7c 8c 9s 10c Jc Qd Kh Kc, Ad As 2c 5s 5c 6h
        7d 9c Kd]
    stock: Qh Jd 3s 2h 2d Qc 3c 8h 3h 6c 10s Ks 6s 4d Ac
    moves: [discard 10h, eat, discard Js, draw, discard 4h, draw, discard 9c, draw, discard Qs, draw, discard 10d, draw,
      discard 10c, draw, discard Qc, draw, discard 9d, draw, discard 5h, draw, discard Qd, eat, discard 7d, eat]
- id: coach-518-22
  ask: best-discard
  themes: [chot-an-toan, read-the-table]
  level: medium
  record:
    hands: [Ah 2s 3s 6c 9c 10h Jd Qd Qc Kc, Ad 2h 3c 6d 8c 9s 10s Js Qs, 2d 4h 4c 5h 7s 8d 9h Jc Kh, 2c 4d 7h 7d 7c 8h
        8s 10c Jh]
    stock: 5s 10d 5d Qh 3d 3h Ks As Kd 6s 9d 6h 5c 4s Ac
    moves: [discard 10h, draw, discard 8c, draw, discard Jc, draw, discard 2c, draw, discard Jd, draw, discard 2h, draw,
      discard 4c, draw, discard Jh, draw, discard Ah, draw, discard Kd, draw, discard Kh, draw]
- id: coach-521-12
  ask: best-discard
  themes: [gui]
  level: medium
  record:
    hands: [Ac 4d 5s 6d 7d 8d 9s 9c Js Kc, 2s 3d 3c 4s 5c 6c 7s 10c Qd, 4h 5d 6s 8s 9h 10d 10s Qc Ks]
    stock: 5h 4c Ad Qh Kd Qs 6h 2h Jc Jh 3h
    moves: [discard Kc, draw, discard 10c, eat, discard 9h, eat, discard Js, draw, discard 7s, eat, discard 5d, eat]
- id: coach-523-26
  ask: best-discard
  themes: [u, wait-for-u]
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
  themes: [chot-an-toan, safe-chot]
  level: medium
  record:
    hands: [Ah As 3d 4h 4d 5c 6d 6c 7d 10s, Ac 5s 7h 9h 9c 10h Jd Qh Kd, 2h 2s 4s 5d 8d 9d Jc Qd Qc, 2d 2c 3h 4c 8h 8c
        10d Jh Kc]
    stock: Ks 6h 6s Ad Kh 7s Qs 7c 10c 8s 9s 3c 5h 3s Js
    moves: [discard 10s, draw, discard 5s, draw, discard 6h, draw, discard Jh, draw, discard 7d, draw, discard 10h, draw,
      discard 7s, draw, discard 10d, draw, discard 6d, draw, discard Jd, draw, discard 5d, draw]
- id: coach-530-2
  ask: best-discard
  themes: [u]
  level: medium
  record:
    hands: [As 2d 3s 4d 6s 6c 7d 8c 10h Kd, 3c 9s 9c 10s Jh Js Kh Ks Kc, 2h 3h 4c 5d 5s 5c 8s Qh Qd, Ac 2c 3d 5h 7s 8h
        9h 10c Jd]
    stock: Jc 10d Ah 4s 6h Ad 9d 4h 6d 8d 7h Qc 7c Qs 2s
    moves: [discard Kd, eat]
- id: coach-532-28
  ask: best-discard
  themes: [chot-an-toan, safe-chot]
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
  themes: [doc-bai, keep-outs]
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
  themes: [chot-an-toan, safe-chot]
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
  themes: [chot-an-toan, safe-chot]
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
  themes: [chot-an-toan]
  level: medium
  record:
    hands: [Ah 2d 3c 8s 9h 9d Qs Qc Kd Ks, Ac 3d 4c 5s 7h 7s 9c 10c Kc, As 2h 3s 4s 6h 7d 8d 10s Js]
    stock: 6d 3h 8c 2s Ad 10d Qd 4d Jd 5c 2c
    moves: [discard 8s, draw, discard 6d, eat, discard 6h, draw, discard 2d, draw, discard 4c, draw, discard 2h, eat,
      discard 3c, draw, discard 3d, draw]
- id: coach-578-26
  ask: best-discard
  themes: [danh, keep-outs]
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
  themes: [danh, wait-for-u]
  level: medium
  record:
    hands: [Ah 4h 5s 9h 10d Js Jc Qh Qc Kh, 3h 5d 6d 6s 6c 7h 8d 10h 10c, 3d 3s 3c 4d 5c 8s 9d 9c Qs, Ad 2h 2s 2c 4s 7c
        8h 9s 10s]
    stock: Jh 6h 7d Ac 5h Kd Jd Qd Ks Kc 2d 8c 4c 7s As
    moves: [discard 10d, eat, discard 7h, draw, discard Qs, draw, discard 7c, draw, discard 5s, draw, discard 5d, eat,
      discard Jh, draw, discard 4s, draw, discard 7d, eat, discard Ac, draw, discard 8s, eat]
- id: coach-998-24
  ask: best-discard
  themes: [gui]
  level: medium
  record:
    hands: [2h 2c 4d 4c 5c 8h 9c 10c Js Kc, Ah Ac 3c 5h 5s 7s Jc Qs Qc, 2s 3h 3s 5d 9h 9s 10h 10d Ks, Ad 3d 6d 6s 8d 8s
        Jd Qd Kh]
    stock: 6h 7h 9d 2d 7c 7d Qh 4s Jh 10s 6c Kd As 8c 4h
    moves: [discard Js, draw, discard 7s, draw, discard Ks, draw, discard 9d, draw, discard Kc, eat, discard Qs, draw,
      discard 5d, draw, discard Kh, draw, discard Qh, draw, discard 6h, draw, discard 9s, draw, discard 8s, draw]
- id: coach-999-12
  ask: best-discard
  themes: [u, wait-for-u]
  level: easy
  record:
    hands: [4d 4s 4c 6h 9c 10h 10c Js Jc Qs, 3d 3c 5s 6d 7h 8d 10s Jd Kc, As 2d 5d 5c 6s 8h 8c 9d 9s]
    stock: Ad Jh Kh Kd 3h Ks 3s 2c 10d 4h 5h
    moves: [discard 6h, draw, discard 7h, draw, discard 6s, draw, discard Kh, draw, discard 5s, eat, discard Jh, eat]
- id: coach-1001-20
  ask: best-discard
  themes: [danh]
  level: hard
  record:
    hands: [As 3d 5c 6h 6d 6s 7c 8d 9h Ks, 3s 4h 7h 7d 9d 9s Jh Jd Qh, Ah 2d 2c 3h 4s 6c 8s 10d Jc]
    stock: 3c Js Ac Kd Kc 4c 2h 10h Qc 5h 7s
    moves: [discard Ks, draw, discard 4h, draw, discard 4s, draw, discard 9h, eat, discard Qh, draw, discard Kd, draw,
      discard Kc, draw, discard Jd, eat, discard 10d, draw, discard 8d, draw]
- id: coach-1004-20
  ask: best-discard
  themes: [phom, wait-for-u]
  level: easy
  record:
    hands: [4h 5d 6d 8d 9s 10s 10c Js Qc Kd, Ah Ac 2s 3d 9d Jh Jd Qd Kc, Ad 2d 4s 5s 5c 6c 9h Kh Ks, 3s 3c 4d 4c 7h 7c
        8h 8c Qs]
    stock: 5h 6s 3h As 7s 2h 10d 10h Qh 2c 8s 6h 7d 9c Jc
    moves: [discard Kd, eat, discard Kc, eat, discard 9h, eat, discard Qs, eat, discard 4h, draw, discard Jh, draw, discard
        2d, draw, discard 4c, draw, discard As, eat, discard 2s, draw]
- id: coach-1005-20
  ask: best-discard
  themes: [u, highest]
  level: easy
  record:
    hands: [2s 2c 4s 6h 7h 8h 8c 9h Jh Qd, 4c 5h 6d 8d 9d 10h 10d Ks Kc, As Ac 3d 5s 7c 8s 10s Jd Qh, Ah 3s 4h 4d 9c Js
        Jc Qc Kh]
    stock: 5c Ad 6c 7s 2h 5d 6s Kd 3h 9s 7d 10c 3c Qs 2d
    moves: [discard Qd, draw, discard 6d, draw, discard 7c, draw, discard Kh, draw, discard 7s, draw, discard 10h, draw,
      discard Qh, draw, discard 9c, draw, discard 8c, draw, discard Ks, draw]
- id: coach-1006-22
  ask: best-discard
  themes: [danh, highest]
  level: easy
  record:
    hands: [Ad Ac 2h 2d 3h 3d 8c 9h 10d Ks, 4h 4d 6d 6s 8h 10c Jd Qh Kh, As 3c 5c 6c 7h 9s 10s Jc Kd, Ah 2s 2c 3s 4s 4c
        6h 10h Qc]
    stock: Qs 8d 7d 7c Jh 5s 9c Js 5d 5h Kc Qd 9d 8s 7s
    moves: [discard Ks, draw, discard Jd, draw, discard 8d, draw, discard Qc, draw, discard 10d, draw, discard Qs, draw,
      discard Kd, draw, discard 10h, draw, discard Js, draw, discard 10c, draw, discard Jc, draw]
- id: coach-1008-24
  ask: best-discard
  themes: [phom, safe-chot]
  level: easy
  record:
    hands: [Ah Ac 2d 7h 7d 7c 9c Jd Qh Kh, 2h 5h 5d 6h 8h 8s 9s Jh Qc, 3d 3c 5c 6s 7s 8c 9d 10h 10d, Ad 2s 4h 4c 9h 10c
        Js Kd Ks]
    stock: 6c 4s As 5s 10s Qs 8d Kc 3h Jc 6d 3s Qd 2c 4d
    moves: [discard Jd, draw, discard Qc, draw, discard 8c, draw, discard 10c, draw, discard 9c, draw, discard Jh, draw,
      discard Qs, eat, discard Kd, draw, discard Kh, draw, discard Kc, draw, discard 10h, draw, discard Jc, draw]
- id: coach-1009-28
  ask: best-discard
  themes: [doc-bai, third-card]
  level: medium
  record:
    hands: [Ad 2c 5d 5c 6h 6s 7h 9d 9c Kc, Ah 2d 4h 6d 7c 9h 10d Jd Js, As 3d 4c 6c 8h 8d 9s Jh Kh, Ac 2h 3h 3c 5h 7s
        8s Jc Kd]
    stock: 2s 7d 8c Ks Qs Qh 3s 10s 4d 10c 4s 5s 10h Qd Qc
    moves: [discard Kc, draw, discard 9h, draw, discard 9s, eat, discard Kd, draw, discard 2c, eat, discard 7c, draw,
      discard 3d, eat, discard Jc, draw, discard Qs, draw, discard Ah, draw, discard Ks, draw, discard 5h, eat, discard
        6s, draw, discard Qh, eat]
- id: coach-1010-24
  ask: best-discard
  themes: [danh, highest]
  level: medium
  record:
    hands: [Ad Ac 2s 3h 3c 4h 6d 10h 10d Ks, 2h 7h 7c 9h 9s Jd Js Qs Kc, Ah As 2c 5h 6s 6c 7d 8h Jc, 3s 4s 5c 6h 7s 8c
        10c Jh Qd]
    stock: Kd 10s 3d 8s 5s 4c 5d Qc 8d 4d 9d Kh 2d 9c Qh
    moves: [discard Ks, eat, discard Kc, draw, discard 8h, draw, discard Jh, draw, discard 4h, draw, discard Jd, draw,
      discard Kd, draw, discard Qd, draw, discard 10h, draw, discard Qc, draw, discard Jc, draw, discard 5c, draw]
- id: coach-1011-26
  ask: best-discard
  themes: [chot-an-toan, keep-outs]
  level: medium
  record:
    hands: [Ac 2s 2c 4h 5c 7s 8s Jh Jc Qc, Ah As 3d 4c 6h 6d 10h 10c Ks, Ad 3s 4s 6s 7c 9h 9c Jd Js, 2h 4d 5s 6c 7h 8h
        8d 9d 10s]
    stock: 9s Kd 8c 2d 7d Kc 5h Kh Qs 5d 10d 3c 3h Qh Qd
    moves: [discard 5c, draw, discard Ks, draw, discard 6s, draw, discard 10s, draw, discard Ac, eat, discard 9s, eat,
      discard Ad, draw, discard 6c, draw, discard Jh, draw, discard 4c, draw, discard Kh, draw, discard Qs, draw, discard
        5d, draw]
- id: coach-1013-16
  ask: best-discard
  themes: [phom]
  level: easy
  record:
    hands: [Ah Ad 5s 7h 8d 8s 8c 9d 10s Qc, 3c 4h 7d 8h 9h 9c Qh Qd Ks, As 2h 4c 5h 5d 6d 6s 10c Kd, Ac 2s 2c 3s 7s 7c
        Js Qs Kh]
    stock: 4d Kc 2d 6c 10d 5c 10h 6h Jc Jd 9s 3h Jh 3d 4s
    moves: [discard 7h, eat, discard Ks, draw, discard Kd, draw, discard Kh, draw, discard Qc, eat, discard 7d, eat, discard
        5h, draw, discard Kc, draw]
- id: coach-1015-14
  ask: best-discard
  themes: [u, wait-for-u]
  level: easy
  record:
    hands: [Ad 2d 2c 7s 7c 8h 8s 9d 9s Ks, Ah Ac 4d 4s 6h 6s 7h Qh Kd, 3s 4c 5d 6c 7d 8c 10s Js Qc]
    stock: 10h 10d Jc 4h 9h 6d 2s 10c 2h Qd Qs
    moves: [discard Ks, draw, discard Kd, draw, discard Qc, draw, discard Jc, draw, discard Qh, draw, discard 9h, eat,
      discard Ad, eat]
- id: coach-1018-10
  ask: best-discard
  themes: [phom, wait-for-u]
  level: easy
  record:
    hands: [Ad 2s 4h 4s 5d Js Jc Qc Ks Kc, 3h 3d 3s 5h 5s 7c 9d 10h 10c, 2h 2d 5c 6h 7h 7s 8s Qs Kh, Ah 4d 4c 8h 8d 9h
        9s 10s Kd]
    stock: Qh 6c 3c Jh 10d 6s Ac 2c 9c Jd As 7d 6d Qd 8c
    moves: [discard 5d, eat, discard 9d, draw, discard 5c, draw, discard Kd, eat, discard Ad, draw]
- id: coach-1020-18
  ask: best-discard
  themes: [u, wait-for-u]
  level: medium
  record:
    hands: [Ah 7d 7s 7c 9d 10d 10s Jh Qs Kd, As 6h 8d 9h 9c 10h Jc Qh Kc, Ac 2c 3s 5h 5d 6d 8h 9s Jd]
    stock: 4d 4c Ks 2h 2d 2s Kh 6s 7h Qc Qd
    moves: [discard Kd, draw, discard 8d, draw, discard 9s, draw, discard Jh, eat, discard As, draw, discard Jd, eat,
      discard Ah, draw, discard 6h, draw, discard Ac, draw]
- id: coach-1021-24
  ask: best-discard
  themes: [u, wait-for-u]
  level: easy
  record:
    hands: [2h 2d 2c 3s 4h 4d 6c 10s 10c Qh, Ac 4s 5d 6h 7h 7s 8d Js Kh, As 3h 6d 9d 9c Jh Qd Qs Kc, Ah Ad 3c 8c 10h Jd
        Jc Qc Kd]
    stock: 10d 7c 8s 7d 9s 5s 5c 5h 3d Ks 8h 4c 9h 6s 2s
    moves: [discard Qh, draw, discard Kh, draw, discard 6d, draw, discard 10h, eat, discard 6c, draw, discard Js, draw,
      discard Jh, eat, discard Qc, draw, discard 5s, draw, discard 6h, draw, discard Qs, draw, discard Kd, draw]
- id: coach-1022-12
  ask: best-discard
  themes: [danh, keep-outs]
  level: easy
  record:
    hands: [2h 2d 6h 6c 8h 8s 9c 10h Jd Kc, Ac 2s 2c 3h 3s 6s 7c 10c Kd, 5h 5d 5s 7h 8d 10s Jh Qh Ks, Ah 4d 5c 9h 9d 9s
        Jc Qs Qc]
    stock: 3c 7s 6d As Js 8c Kh Qd Ad 3d 4h 4c 7d 10d 4s
    moves: [discard Jd, draw, discard Kd, draw, discard 10s, draw, discard 5c, draw, discard Kc, draw, discard Js, draw]
- id: coach-1023-10
  ask: best-discard
  themes: [danh, highest]
  level: easy
  record:
    hands: [Ah Ad Ac 2d 5s 5c Jd Jc Qc Ks, As 4h 4d 6c 7h 8h 9h 10h Qd, 3h 3d 3s 4c 6h 8c 9s 10d Kh, 2h 6d 6s 7d 10c Jh
        Js Qs Kc]
    stock: 5h Kd 10s 2s 5d 8d 3c 7c 7s 8s 4s 2c 9c Qh 9d
    moves: [discard Ks, draw, discard 6c, draw, discard 10d, draw, discard Kc, eat, discard Jd, draw]
- id: coach-1028-10
  ask: best-discard
  themes: [u]
  level: medium
  record:
    hands: [Ah Ac 2d 2c 3c 4h 5s Jd Js Qh, 6h 7s 8s 9d 9s 10h 10s Jh Qs, 4s 5h 6s 7d 7c 8d Jc Ks Kc, 2h 2s 4d 4c 5d 5c
        6d 8h 9h]
    stock: 3h 7h Kh As 6c Qd 8c Qc 3d 10c 10d 9c Kd Ad 3s
    moves: [discard Qh, eat, discard 6h, draw, discard 6s, draw, discard 2h, eat, discard 5s, draw]
- id: coach-1035-16
  ask: best-discard
  themes: [u]
  level: hard
  record:
    hands: [As 4h 5d 6h 6d 7d 8s 8c 10d Jc, 2h 3h 3d 4s 7h 9d 9s 9c Kc, 2d 6c 8h 10s Js Qh Qd Qs Kd, 2s 3c 4d 4c 5h 7s
        8d 10c Qc]
    stock: Ks 2c 3s Jd 10h Ac 6s 9h Ah Kh 5s Ad Jh 7c 5c
    moves: [discard Jc, draw, discard 7h, draw, discard Kd, draw, discard 8d, eat, discard 10d, draw, discard Jd, draw,
      discard 6c, draw, discard 7s, draw]
- id: coach-1042-22
  ask: best-discard
  themes: [chot-an-toan, keep-outs]
  level: medium
  record:
    hands: [As Ac 2h 3d 6d 7h 7d 9d Jc Qs, 4h 4s 7c 8h 8d 9h 9s 10c Jd, Ad 3c 4c 6h 8c Jh Js Qh Ks, 2s 3s 5h 5s 8s 10s
        Qc Kd Kc]
    stock: 10d 2c Qd 4d 5d 3h Ah 5c Kh 6c 2d 7s 6s 10h 9c
    moves: [discard Qs, draw, discard 7c, draw, discard 8c, draw, discard 10s, draw, discard Jc, draw, discard 10c, draw,
      discard 6h, draw, discard 8s, draw, discard 5c, draw, discard 8d, draw, discard 6c, draw]
- id: coach-1061-26
  ask: best-discard
  themes: [chot-an-toan, safe-chot]
  level: medium
  record:
    hands: [2c 3h 4s 4c 7d 7s Jd Qh Kd Ks, Ah 3c 4h 5h 6d 7c 8h 10s Kc, As 3d 3s 5c 6s 8c 9d 10h Qs, 2h 2s 4d 5d 6h 8s
        9c Jc Kh]
    stock: Ad Ac 2d 10d Js Jh 9h 8d 6c 5s 10c 9s Qd 7h Qc
    moves: [discard 3h, eat, discard Kc, draw, discard 10h, draw, discard 6h, draw, discard Qh, draw, discard 8h, draw,
      discard 8c, draw, discard Kh, eat, discard Jd, draw, discard 9h, draw, discard 6s, draw, discard 8s, draw, discard
        5s, draw]
- id: coach-1067-20
  ask: best-discard
  themes: [gui, keep-outs]
  level: medium
  record:
    hands: [2s 4h 7d 7s 8s 9h 9s Qd Qc Kd, Ad 4d 5h 5s 7c 8c 10s Qh Qs, 2d 3h 3d 3c 6s 9d Jh Kh Ks]
    stock: 8h 8d 10c Kc 4c 7h 2h 5d 6d 10h 5c
    moves: [discard 4h, draw, discard 4d, eat, discard 9d, eat, discard 2s, draw, discard 7c, draw, discard 10c, draw,
      discard 7d, draw, discard 4c, draw, discard 7h, draw, discard 2h, draw]
- id: coach-1068-26
  ask: best-discard
  themes: [chot-an-toan, keep-outs]
  level: medium
  record:
    hands: [Ad As 2c 4s 5c 6d 7c 10h Jc Ks, 5s 6s 8d 10s 10c Qh Qs Kh Kd, 2s 4h 4d 6h 8h 9c Jh Jd Qd, 2h 3h 4c 5d 7s 9h
        10d Js Kc]
    stock: 3s 7d 9s 8c 9d Qc 3c 3d 2d 6c 7h 8s 5h Ah Ac
    moves: [discard Jc, draw, discard 8d, draw, discard 9c, draw, discard 10d, draw, discard 8c, draw, discard 9d, draw,
      discard 7d, draw, discard 9h, draw, discard 10h, eat, discard Kd, eat, discard Qc, draw, discard Kc, draw, discard
        Ks, draw]
- id: coach-1069-24
  ask: best-discard
  themes: [chot-an-toan, keep-outs]
  level: medium
  record:
    hands: [Ac 2s 2c 6s 7h 7s 8c 9d 9s Ks, Ah 3s 4h 4d 5d 6h 7d Jh Qs, Ad As 2h 3d 3c 8s 9h Kd Kc, 2d 5h 5s 5c 8d 10h
        10d Jd Qh]
    stock: 7c 4s 6d 3h 8h 10c Kh Jc 10s Qc Js 4c 6c 9c Qd
    moves: [discard 8c, draw, discard Qs, draw, discard 8s, draw, discard Qh, draw, discard Ks, draw, discard Jh, draw,
      discard 10c, eat, discard Jd, draw, discard Kh, draw, discard Jc, draw, discard Kd, draw, discard Qc, draw]
- id: coach-1070-26
  ask: best-discard
  themes: [gui]
  level: hard
  record:
    hands: [Ah 2d 3h 4h 4s 7d 10h 10c Jc Kd, 2s 4c 6c 7c 8c 9d Qs Kh Kc, As Ac 3d 5c 6h 6d 7h Qh Qc, Ad 4d 5s 8d 8s 9h
        10s Qd Ks]
    stock: Jh 9s 3s 8h 6s 3c 5h 2h 9c 2c 10d Js Jd 5d 7s
    moves: [discard Kd, eat, discard Qs, eat, discard 5c, draw, discard Ks, draw, discard 9s, draw, discard 9d, draw,
      discard 6d, draw, discard Qd, draw, discard 7d, draw, discard 5h, eat, discard 3d, draw, discard 4d, eat, discard
        3c, draw]
- id: coach-1071-20
  ask: best-discard
  themes: [chot-an-toan, keep-outs]
  level: medium
  record:
    hands: [3c 7h 7s 9c 10d 10c Jh Js Qh Kh, 3h 4d 5c 9s 10s Jc Qd Qs Qc, Ac 2s 4c 5d 6h 7d 8c Kd Kc]
    stock: 6d 4h 5h Ad Jd 2d 7c 6s 6c Ks 9h
    moves: [discard 3c, draw, discard 5c, draw, discard 5d, draw, discard Js, eat, discard Jc, draw, discard 7d, eat,
      discard 5h, draw, discard Jd, draw, discard 4c, draw, discard 9c, draw]
- id: coach-1072-24
  ask: best-discard
  themes: [chot-an-toan, safe-chot]
  level: medium
  record:
    hands: [Ad Ac 2s 3d 5c 6c 8c 10c Jc Qd, 5d 6d 6s 7d 7c 8h 10h Jh Qc, As 4h 4s 5h 7h 8d 8s 9h Jd, 2h 2d 2c 3h 4c 9c
        10d 10s Ks]
    stock: Qs 3c Qh Ah Kd 9d 5s 3s 7s 6h Kc Js Kh 4d 9s
    moves: [discard Qd, draw, discard 7c, draw, discard 7h, draw, discard Qh, draw, discard 8c, draw, discard Kd, draw,
      discard Jd, draw, discard Ks, draw, discard 6c, eat, discard Qc, draw, discard 7s, draw, discard 6h, draw]
- id: coach-1074-24
  ask: best-discard
  themes: [chot-an-toan, safe-chot]
  level: medium
  record:
    hands: [As 2d 6d 6s 6c 7s 10s Qd Qs Kc, 2h 3h 5s 7h 9h 10h Js Jc Qh, Ac 3d 3c 4c 5d 6h 7d 8s Jh, 2c 3s 5h 5c 8d 9s
        10d Qc Kh]
    stock: 9c Ad Ah 8h 2s 10c Jd Ks Kd 7c 4h 8c 4d 9d 4s
    moves: [discard Kc, draw, discard 5s, draw, discard Jh, draw, discard Kh, draw, discard As, draw, discard Qh, draw,
      discard 10c, draw, discard Qc, eat, discard 10s, draw, discard Ks, draw, discard Kd, draw, discard Ah, draw]
- id: coach-1076-24
  ask: best-discard
  themes: [danh]
  level: hard
  record:
    hands: [Ac 2h 3s 3c 6c 7s 8h 8c 9h 10s, Ad 4s 5h 5c 7d 8d 10d Jd Qh, Ah As 4h 4d 5d 7c 10h Jh Js, 2s 2c 5s 7h 9d 9c
        Qd Kd Kc]
    stock: Ks 6s 3d Qc 10c 3h Qs 6d 6h 8s Kh 2d 9s Jc 4c
    moves: [discard 10s, draw, discard Ks, draw, discard 7c, draw, discard 7h, eat, discard 7s, draw, discard 4s, eat,
      discard 5d, draw, discard 5s, draw, discard 2h, draw, discard Ad, eat, discard 6s, draw, discard 2s, draw]
- id: coach-1080-28
  ask: best-discard
  themes: [chot-an-toan, keep-outs]
  level: medium
  record:
    hands: [Ad 2h 4h 5s 5c 7h 10h Jd Jc Qc, 2d 3d 4d 6c 7s 7c 10s 10c Kh, As 3c 4c 7d 8c 9c Jh Qd Kc, Ah 2c 5h 5d 6s 8h
        8s Js Ks]
    stock: Ac 3h Qs Kd 9h 6d 9d 2s 6h 8d 4s 3s 9s Qh 10d
    moves: [discard 10h, eat, discard Kh, draw, discard Kc, draw, discard 2c, draw, discard 2h, draw, discard Kd, draw,
      discard Qd, draw, discard Ks, draw, discard Qs, draw, discard 2s, draw, discard 7d, eat, discard Js, eat, discard
        Qc, draw, discard 8d, draw]
- id: coach-1087-26
  ask: best-discard
  themes: [chot-an-toan, safe-chot]
  level: medium
  record:
    hands: [3c 4h 4s 8h 10h 10c Jd Qs Kd Ks, 2h 5d 5s 6d 6c 7h 9d Jh Qh, Ah 2d 3h 4d 6s 8d 8c 9c Qd, As Ac 2s 3d 6h 7d
        7s 10s Qc]
    stock: 5h 8s 3s 5c 4c Jc Ad 9s Kc 7c Js Kh 2c 10d 9h
    moves: [discard 3c, draw, discard 9d, draw, discard Qd, draw, discard Qc, draw, discard 5c, eat, discard 7h, draw,
      discard 9c, draw, discard Jc, draw, discard Ad, draw, discard 9s, draw, discard Kc, draw, discard 10s, eat, discard
        8h, draw]
- id: coach-1090-24
  ask: best-discard
  themes: [chot-an-toan]
  level: medium
  record:
    hands: [3s 3c 5s 6h 6d 8s Js Qs Kd Ks, Ad 2s 3h 7d 7s 9h 9d 10d 10c, As 2c 5h 5d 7h 8d Jd Jc Qc, Ac 2h 4s 7c 8c 9s
        10h Qd Kh]
    stock: 2d Ah 6s Jh 6c 3d 4c Qh Kc 4h 9c 10s 4d 5c 8h
    moves: [discard Kd, draw, discard 3h, draw, discard 8d, draw, discard Kh, draw, discard Jh, draw, discard 6c, draw,
      discard 2c, draw, discard 2h, draw, discard Qh, draw, discard Kc, eat, discard Jd, draw, discard Qd, draw]
- id: coach-1091-24
  ask: best-discard
  themes: [chot-an-toan]
  level: medium
  record:
    hands: [Ah Ac 2d 2s 3c 7c 9h 10h Jh Qs, Ad 2h 3s 4c 5d 6d 6c 8d Qc, 3h 4h 5s 7h 7s 8s 9d 9c Qd, 5c 6h 7d 8c 10c Jd
        Js Jc Ks]
    stock: 9s 10d 4d 2c 5h Kc Qh 3d As Kd 6s 4s Kh 8h 10s
    moves: [discard Qs, draw, discard Qc, draw, discard 5s, draw, discard Ks, draw, discard 7c, draw, discard 5h, eat,
      discard Qd, draw, discard Kc, draw, discard 3c, draw, discard 5d, draw, discard As, draw, discard Kd, draw]
- id: coach-1096-22
  ask: best-discard
  themes: [danh]
  level: hard
  record:
    hands: [Ac 2h 3c 6d 7h 8s 10h Jh Kh Ks, Ah 2d 3h 5c 8d 8c Jd Qs Kc, 2s 3s 4d 6c 7s 7c 9d 10s Qh, Ad 2c 3d 4s 4c 5s
        7d 9s 10c]
    stock: 8h 5h 6h 5d 9h Jc 10d Qd 9c 4h Kd Js Qc As 6s
    moves: [discard 8s, eat, discard Jd, draw, discard 4d, eat, discard 9s, draw, discard 6d, draw, discard 5c, eat, discard
        8h, draw, discard 10c, draw, discard 2h, eat, discard 6h, draw, discard Jc, draw]
- id: coach-1101-20
  ask: best-discard
  themes: [danh, keep-outs]
  level: medium
  record:
    hands: [Ad 4d 6h 7h 9h 10h Js Jc Qc Kc, Ac 2h 3d 5s 6d 7s 8h 9d 9c, 2c 5c 6s 6c 8c 9s Qd Kh Kd, As 2d 2s 3h 4s 4c
        5h 10s Qh]
    stock: 10c 7c 4h 7d Jh 3c 5d 8s 3s Qs Ks 8d 10d Ah Jd
    moves: [discard 4d, draw, discard 8h, draw, discard 9s, draw, discard Qh, draw, discard Js, draw, discard Jh, draw,
      discard 6s, draw, discard 10s, draw, discard 8s, draw, discard 6d, draw]
- id: coach-1104-30
  ask: best-discard
  themes: [chot-an-toan, keep-outs]
  level: medium
  record:
    hands: [Ac 2d 3h 4d 4c 6d 9c Js Jc Kc, Ah 2h 7d 7c 8h 8s 10d Qc Ks, 2c 3s 5h 6c 8c 9s 10h 10s 10c, Ad 2s 5s 6h 6s
        7s Jd Qs Kd]
    stock: Kh 7h As Qd 3c 9h Qh 4s 3d 4h Jh 5d 5c 9d 8d
    moves: [discard 3h, eat, discard 10d, eat, discard 9s, draw, discard 2s, draw, discard 7h, eat, discard Qc, draw,
      discard 5h, draw, discard 6h, draw, discard Kc, draw, discard Ks, draw, discard Qh, eat, discard Kh, draw, discard
        3c, draw, discard 8s, draw, discard 4h, draw]
- id: coach-1106-22
  ask: best-discard
  themes: [gui]
  level: medium
  record:
    hands: [Ah 2d 3c 7c 8s 9d 9s 10h Kh Kd, Ad As 2h 4d 5d 6c 8d Js Qh, Ac 3h 3s 4c 6h 8h 10s Qs Qc, 4h 4s 5h 5s 6s 7d
        7s 10d Ks]
    stock: 10c 9h 7h Jc 9c Jd 8c Qd 2c 5c 6d Kc Jh 2s 3d
    moves: [discard 10h, draw, discard Js, eat, discard Qc, draw, discard 10d, draw, discard 3c, draw, discard Qh, draw,
      discard 9c, draw, discard Jd, draw, discard 2d, draw, discard Qd, draw, discard 8h, draw]
- id: coach-1107-12
  ask: best-discard
  themes: [u, wait-for-u]
  level: medium
  record:
    hands: [Ac 2s 3h 4s 5h 6c 9s Qd Qc Ks, 5s 6d 6s 7h 7s 9c 10h Jc Kh, Ad 3d 3s 8d 8s 8c 9h Jd Js, As 2c 4h 4c 5c 6h
        7c 9d 10s]
    stock: 5d 8h Kc Kd 3c Jh Qs 4d Ah 10d 10c 2h 7d Qh 2d
    moves: [discard 9s, draw, discard 10h, draw, discard 9h, draw, discard 10s, draw, discard Ac, draw, discard 7h, draw]
- id: coach-1114-16
  ask: best-discard
  themes: [u]
  level: medium
  record:
    hands: [As 4d 6d 7c 8h 8d 9c 10d Jd Kh, Ac 2s 5h 5c 6s 8s 8c Jc Qc, 2h 2d 3c 4h 4s 7d 9s Jh Qh, 2c 3h 3s 6h 6c 9d
        10h Kd Ks]
    stock: 7h Js 10c Qs 5d 3d 9h Qd Ah Kc Ad 4c 5s 7s 10s
    moves: [discard 9c, draw, discard 7h, draw, discard 3c, eat, discard 9d, eat, discard Kh, draw, discard 2s, eat, discard
        7d, draw, discard 10h, draw]
- id: coach-1120-14
  ask: best-discard
  themes: [u]
  level: medium
  record:
    hands: [Ac 2d 3h 3s 4s 5h 5s 7c 9h 9c, 2h 2c 3d 4h 4d 8h 8c 9d 10h, Ad As 5d 5c 7d 8d Jh Js Kh]
    stock: Jd Ah 10s 2s 8s 4c Ks 6c Qh Kc 6d
    moves: [discard 2d, eat, discard 9d, eat, discard Kh, draw, discard Jd, draw, discard 10h, draw, discard Js, draw,
      discard Ac, draw]
- id: coach-1122-22
  ask: best-discard
  themes: [gui]
  level: hard
  record:
    hands: [2h 4c 5s 5c 6d 7s 7c 10h Jh Kd, 3h 3s 4h 5h 6h 6c 7d 10s Jc, 2s 4s 8s 10d 10c Js Qs Qc Kh, Ad As 2c 4d 8h
        8d 9d 9s Qh]
    stock: Ks Kc 9h 2d Ah 5d 9c 7h 8c Jd 3d 3c Qd Ac 6s
    moves: [discard 6d, eat, discard Jc, eat, discard Kh, draw, discard 4d, draw, discard 4c, draw, discard 10s, eat,
      discard 10d, eat, discard 8h, draw, discard Kc, draw, discard 9h, draw, discard 8s, draw]
- id: coach-1123-26
  ask: best-discard
  themes: [danh]
  level: medium
  record:
    hands: [As 2d 6s 7h 7s 8s 8c 10h Jc Qs, Ad Ac 3s 8h 9d 9c Jd Js Kh, Ah 2s 4s 7c 9s 10d 10c Qh Ks, 3h 4h 4d 5h 5d 6h
        6d Qd Kd]
    stock: 3c 5c Qc 10s Jh 7d 5s 2c 8d 9h 2h 3d 4c Kc 6c
    moves: [discard Jc, eat, discard Kh, draw, discard Qh, draw, discard 5c, draw, discard 10h, draw, discard 10s, eat,
      discard Ks, draw, discard Jh, draw, discard 6s, draw, discard 8h, draw, discard 9s, draw, discard 8d, eat, discard
        As, eat]
- id: coach-1126-24
  ask: best-discard
  themes: [doc-bai]
  level: medium
  record:
    hands: [Ah 4c 6d 8h 9c Jd Qh Qs Kh Ks, Ad 2h 2s 3s 4h 5c 7h 10c Jc, As 2d 3h 3d 5h 8d 8s 9d Kd, 2c 4d 5s 6s 7s 8c
        Jh Qc Kc]
    stock: 7d 6c 9s 7c Js 3c 10h 9h Ac 6h 5d Qd 4s 10d 10s
    moves: [discard Jd, draw, discard 5c, draw, discard Kd, draw, discard 9s, draw, discard 8h, draw, discard Ad, eat,
      discard 6c, draw, discard 8c, eat, discard 6d, draw, discard Jc, draw, discard As, draw, discard Kc, eat]
- id: coach-1132-26
  ask: best-discard
  themes: [chot-an-toan, safe-chot]
  level: medium
  record:
    hands: [Ad 2s 3c 6s 7c 8c 9h 10d Jc Kh, Ah 2d 3s 6c 7s 9s 10s 10c Qh, 4c 6d 7d 8s 9d 10h Jh Js Qs, As 2h 3d 4d 4s
        5s 7h 9c Kc]
    stock: Kd Ks Qd Qc 8h Jd 3h 5d 2c 6h 4h 5h 8d Ac 5c
    moves: [discard Kh, draw, discard 6c, draw, discard 9d, draw, discard Kc, draw, discard 10d, eat, discard Kd, draw,
      discard 8h, draw, discard Jd, draw, discard 9h, draw, discard Qh, eat, discard 8s, draw, discard Qd, draw, discard
        2s, draw]
- id: coach-1142-18
  ask: best-discard
  themes: [chot-an-toan, safe-chot]
  level: medium
  record:
    hands: [As 3d 5c 7h 8c 9s 10d Js Qd Ks, Ac 4s 6d 9c Jh Jd Qh Qs Kh, 3h 3c 5h 6h 6s 6c 9h 10s Kc]
    stock: 3s 10c 8d 7d Ah 8s 7s 10h 2d 7c Qc
    moves: [discard 8c, draw, discard 6d, eat, discard 9h, draw, discard 7h, draw, discard 8d, draw, discard 7d, draw,
      discard 5c, draw, discard 8s, draw, discard 7s, draw]
- id: coach-1144-16
  ask: best-discard
  themes: [doc-bai, safe-card]
  level: medium
  record:
    hands: [Ad 4h 4s 4c 5s 7d 8c 9d 10h 10d, 2d 2c 3h 3s 3c 7s 8s Qh Qd, Ah As 3d 5c 6d 8h 9s 10c Jh, 2h 2s 5h 5d 7h 9h
        Jc Qs Ks]
    stock: 9c Qc 6c Kd Ac 6s 7c Jd Kh Kc 8d Js 4d 10s 6h
    moves: [discard 8c, draw, discard 9c, draw, discard Jh, draw, discard Jc, draw, discard 7d, draw, discard Ac, eat,
      discard 9s, draw, discard 6c, draw]
- id: coach-1145-30
  ask: best-discard
  themes: [chot-an-toan, safe-chot]
  level: hard
  record:
    hands: [2s 3d 3c 4d 5c 8d 8s 9d 9c Qd, 3s 4h 4c 5h 5d 6h 6s 8c 9s, Ad As Ac 2h 6c 7s 7c 10d Js, 2c 5s 6d 7d Jh Jc
        Qs Kh Kc]
    stock: 3h 10h Qh 10s Ks Ah 8h 9h 2d Kd 10c Qc 4s Jd 7h
    moves: [discard Qd, draw, discard 9s, draw, discard Js, eat, discard 5s, draw, discard Qh, draw, discard 6s, draw,
      discard Ks, eat, discard Qs, draw, discard 5c, eat, discard 6h, draw, discard 6c, draw, discard 9h, eat, discard
        8s, draw, discard 8c, draw, discard 8h, draw]
- id: coach-1147-24
  ask: best-discard
  themes: [danh]
  level: medium
  record:
    hands: [2h 3d 3c 5d 6h 7s 8s 9h 9d Qc, Ac 5s 6d 7c 9s 10d Js Qd Ks, 3h 4s 5h 6s 7h 8d 8c 10h Jd, 2s 3s 4d 5c 7d 9c
        10c Qh Kc]
    stock: Kh Ah 2c Ad 8h Kd Jh Qs 4c As 6c 2d 10s 4h Jc
    moves: [discard 6h, draw, discard 7c, draw, discard 7h, draw, discard 4d, eat, discard Qc, draw, discard 6d, draw,
      discard 10h, draw, discard Qh, draw, discard Jh, draw, discard Kh, draw, discard Jd, draw, discard 7d, draw]
- id: coach-1152-16
  ask: best-discard
  themes: [chot-an-toan, safe-chot]
  level: medium
  record:
    hands: [As Ac 2h 2c 3h 4s 4c 8h 10c Qh, Ah 2d 3d 6h 7c 8s 9d Qd Kh, 2s 3c 6d 6s 8d 9c Jd Js Ks]
    stock: 4d Jh 9h 6c 10s 4h 9s 10d Qs 7d Kc
    moves: [discard 10c, draw, discard 9d, draw, discard Ks, draw, discard Qh, draw, discard Kh, draw, discard 10s, draw,
      discard 3h, draw, discard Qd, draw]
- id: coach-1155-10
  ask: best-discard
  themes: [danh, keep-outs]
  level: medium
  record:
    hands: [Ac 2c 3c 4d 5s 6h 7c 9d Jh Jc, Ah 2h 5d 6d 7d 7s 10s Qd Qs, As 3h 3d 3s 5h 8s 9c Kd Kc, 2d 4h 4s 4c 6s 9h
        10d Jd Kh]
    stock: Ad 7h Js 8d 8c Ks Qc 8h 10h 9s 6c Qh 2s 5c 10c
    moves: [discard 9d, draw, discard 7s, draw, discard 9c, draw, discard Kh, draw, discard 8d, eat]
- id: coach-1156-12
  ask: best-discard
  themes: [u, wait-for-u]
  level: medium
  record:
    hands: [4d 8h 9d 9s 9c 10h 10d Jd Kh Kd, As 3c 4h 6d 6s 8c Js Qs Qc, Ah 3d 3s 4s 4c 5c 9h 10s Qh]
    stock: Ks 6c 10c 7c 8d 3h Jh 2h 2c Kc 5d
    moves: [discard 4d, draw, discard 8c, draw, discard 10s, eat, discard 8h, draw, discard 4h, eat, discard 9h, eat]
- id: coach-1176-26
  ask: best-discard
  themes: [doc-bai, third-card]
  level: medium
  record:
    hands: [3d 4h 8h 8d 9h 10c Jd Qd Kh Kc, 2h 2d 2s 2c 5c 6h 8s Qc Kd, Ad As 6d 6c 7h 7c 10h Jc Qs, Ah 3h 5d 6s 7s 9s
        9c Jh Js]
    stock: 4d Qh 4c 3c Ks 10s Ac 4s 8c 5h 9d 10d 5s 7d 3s
    moves: [discard 10c, draw, discard Kd, draw, discard Jc, eat, discard 5d, draw, discard 3d, eat, discard Qc, eat,
      discard 10h, draw, discard 9c, draw, discard Qd, draw, discard 5c, eat, discard 7h, draw, discard 9s, draw, discard
        Jd, draw]
- id: coach-1179-16
  ask: best-discard
  themes: [chot-an-toan, keep-outs]
  level: medium
  record:
    hands: [4s 5h 5d 5s 6d 9h 10c Qh Qc Kd, 2s 4c 7s 7c 9d 9c 10h Jh Qs, 3s 6s 7h 8h 8d 8c Jd Jc Kh]
    stock: 4d Kc 9s 8s 6c 4h 3d Ac As 2d 3c
    moves: [discard Kd, draw, discard Qs, draw, discard 7h, draw, discard 6d, draw, discard 9d, draw, discard Kh, draw,
      discard Qc, draw, discard 9c, draw]
- id: coach-1182-26
  ask: best-discard
  themes: [danh, keep-outs]
  level: medium
  record:
    hands: [As Ac 4h 4d 4c 6c 8h 9h 10h 10c, Ad 2h 6h 6d 7h 7c 9s Jc Qh, Ah 5c 6s 8c 9d Jh Js Kd Ks, 2s 4s 5s 7s 8d 10s
        Jd Qs Qc]
    stock: 10d 3d 5h 2c Kc 3s Kh 8s Qd 9c 7d 3h 5d 3c 2d
    moves: [discard 6c, eat, discard Qh, draw, discard 8c, draw, discard Jd, draw, discard 10c, draw, discard Jc, eat,
      discard 6s, eat, discard 8d, draw, discard Kc, draw, discard 9s, draw, discard 5c, draw, discard Qc, draw, discard
        Qd, draw]
- id: coach-1186-20
  ask: best-discard
  themes: [danh]
  level: medium
  record:
    hands: [Ad 2h 2s 2c 3h 6d 6c 7d 9s Qd, 2d 4d 7c 8h 9d Jh Qc Kh Ks, Ah Ac 5h 6s 8d 8c 9h 10s Js, 4s 5c 7h 10d 10c Jd
        Jc Qh Kc]
    stock: 10h Qs 4c 7s Kd 9c 5s 3d 4h 3c 5d As 6h 8s 3s
    moves: [discard 9s, draw, discard 9d, draw, discard 9h, draw, discard Qh, draw, discard Qd, draw, discard Qc, draw,
      discard 6s, draw, discard Kc, draw, discard 6c, draw, discard Jh, draw]
- id: coach-1188-6
  ask: best-discard
  themes: [u, wait-for-u]
  level: medium
  record:
    hands: [2d 4d 5d 5c 6h Jh Js Qh Qd Qs, As 3c 5s 6d 6s 6c 9h 10h Ks, Ah Ac 2c 3s 4s 5h 7h Jc Kd]
    stock: 9d 3d 4c 10d 7c 9c 4h Jd 10s 8s 9s
    moves: [discard 6h, eat, discard 3c, eat, discard Jc, eat]
- id: coach-1196-16
  ask: best-discard
  themes: [danh, keep-outs]
  level: medium
  record:
    hands: [Ac 2c 3h 3c 6c 10d Jd Js Qs Kd, 4h 5h 7h 7c 9h 9c Jh Qh Qc, 2h 3d 4d 5d 5s 9d 10c Jc Kc, Ah Ad As 4c 6d 7d
        7s 8d 8c]
    stock: 10h Kh 4s 5c 3s 6h 8h 6s 9s 10s 8s 2d Ks Qd 2s
    moves: [discard 6c, draw, discard Qc, eat, discard 2h, draw, discard Kh, draw, discard 4s, draw, discard 4h, draw,
      discard 9d, eat, discard 4c, eat]
- id: coach-1203-22
  ask: best-discard
  themes: [chot-an-toan, safe-chot]
  level: medium
  record:
    hands: [As 2h 4s 6d 6c 7d 10c Jh Qd Kc, 2d 5s 7h 9s 9c 10d 10s Js Ks, Ad 3c 4d 5d 5c 8h 9h Jc Qh, Ah 2s 2c 3s 4c 7c
        8c 9d Jd]
    stock: 3h Kd 3d 8d 8s 5h Qc 6s Ac Kh 6h 4h Qs 10h 7s
    moves: [discard Jh, draw, discard Ks, draw, discard Qh, draw, discard 4c, draw, discard Qd, draw, discard 10d, draw,
      discard Kd, draw, discard Qc, draw, discard Kc, draw, discard 9c, draw, discard Kh, draw]
- id: coach-1205-24
  ask: best-discard
  themes: [gui]
  level: hard
  record:
    hands: [As 2d 3c 4s 8c 9h 9d 9c Js Qd, Ad 3d 5h 6d 6s 8h 10s Jd Qs, Ac 2h 2s 3h 4d 7c 9s Qh Qc, Ah 2c 3s 4c 6h 7h
        8d Ks Kc]
    stock: 7d Jh 10c 8s 4h 5s Kd Jc Kh 7s 10d 10h 5d 6c 5c
    moves: [discard Js, eat, discard 8h, draw, discard 9s, draw, discard Jh, draw, discard 8c, draw, discard Jd, draw,
      discard Qh, draw, discard 8d, draw, discard Qd, draw, discard Jc, draw, discard Kh, eat, discard 7h, draw]
- id: coach-1206-16
  ask: best-discard
  themes: [u, wait-for-u]
  level: medium
  record:
    hands: [Ad 3d 5d 5s 7c 8c 9c Jd Js Jc, Ac 2s 4d 5h 5c 7d 10d 10c Kd, 3s 4s 6d 7s 8h 8d 8s 9h Qc, Ah As 3h 3c 7h 9d
        9s Qd Qs]
    stock: Qh 10h Ks 6c 4c 2d Jh 2h 2c 4h 6s 6h Kh 10s Kc
    moves: [discard Ad, draw, discard 7d, eat, discard Qc, eat, discard 7h, draw, discard 10h, eat, discard Kd, draw,
      discard Ks, draw, discard 6c, eat]
- id: coach-1209-18
  ask: best-discard
  themes: [chot-an-toan, safe-chot]
  level: medium
  record:
    hands: [4h 6d 7d 7s 8s 9h 9s 10c Jd Qd, 2s 3h 6c 7h 7c Qs Kh Ks Kc, Ah As 3d 4d 4s 4c 5d 10h Qh]
    stock: 5h 5s 3c 8h 10s 8d 3s Ac 2d 9c 2c
    moves: [discard 10c, draw, discard 2s, draw, discard 3d, draw, discard 3c, draw, discard Qs, draw, discard Qh, draw,
      discard 9h, eat, discard 3h, draw, discard 3s, draw]
- id: coach-1216-16
  ask: best-discard
  themes: [u, wait-for-u]
  level: medium
  record:
    hands: [As Ac 4s 4c 5h 6d 9h 9s Js Qd, Ad 3h 3c 7h 7s 10c Jh Qh Qc, Ah 5s 6s 10h 10d 10s Kd Ks Kc]
    stock: 3d 2s 6c 4d 6h 5c 2h 7d 2c Jc 8c
    moves: [discard Qd, eat, discard Jh, draw, discard 3d, draw, discard 6d, draw, discard 10c, eat, discard Ah, eat,
      discard 5h, draw, discard 6c, draw]
- id: coach-1218-16
  ask: best-discard
  themes: [danh, keep-outs]
  level: medium
  record:
    hands: [2s 4h 5s 5c 6s 7s 8c Jd Js Qs, Ad As 4d 5h 6d 8d Jh Kd Kc, 3h 3s 6c 7c 9h 9d Jc Kh Ks, 2h 4c 6h 7h 7d 10h
        10d Qh Qd]
    stock: Ac 4s 10c 8s 3c 5d 2c 2d 10s Ah 8h Qc 9c 9s 3d
    moves: [discard 8c, draw, discard 5h, draw, discard Jc, draw, discard 4c, draw, discard 5c, draw, discard Jh, draw,
      discard 5d, draw, discard 6h, draw]
- id: coach-1219-24
  ask: best-discard
  themes: [danh, keep-outs]
  level: medium
  record:
    hands: [As Ac 3h 6s 6c 7h 7s 7c 10d Qh, 2h 2d 3d 4c 5h 6d Js Qd Ks, 4h 4d 4s 7d 8h 9c Jh Jc Kh, Ah Ad 3c 6h 8d 8c
        9d Qc Kd]
    stock: 10s 5d 5c 3s 10h 2c 9s 2s 5s 8s Jd Qs 10c 9h Kc
    moves: [discard Qh, draw, discard 6d, draw, discard Kh, draw, discard Kd, draw, discard 10d, draw, discard Ks, draw,
      discard 7d, eat, discard Qc, draw, discard 9s, eat, discard Qd, draw, discard 5d, draw, discard 8c, eat]
- id: coach-1236-24
  ask: best-discard
  themes: [gui]
  level: hard
  record:
    hands: [6h 7d 9h 9d 10h 10d Jh Jc Qc Kh, 2c 3d 4d 4c 8d 8s Jd Js Kc, Ah Ad 4s 5d 5c 6s 6c 7h 7c, 3s 3c 5s 6d 8c 9s
        9c 10s Qs]
    stock: 8h 2s Ac 4h Qh 5h Kd Ks Qd 10c 2h As 7s 3h 2d
    moves: [discard Kh, draw, discard Kc, draw, discard 7h, draw, discard 6d, draw, discard 7d, draw, discard Qh, draw,
      discard 6s, draw, discard Qs, draw, discard Ks, draw, discard Qd, draw, discard 10c, eat, discard Kd, draw]
- id: coach-1242-18
  ask: best-discard
  themes: [chot-an-toan, safe-chot]
  level: medium
  record:
    hands: [Ah Ac 3d 3c 5h 5d 10s 10c Jd Js, Ad 2h 4h 5s 6d Jc Qs Qc Kh, 2c 3h 3s 7h 7d 9d 10h Jh Ks]
    stock: 8h 7s 2d Kd 8s 10d 7c 4d Kc 9h 4s
    moves: [discard Ah, draw, discard 8h, draw, discard 2c, eat, discard 3d, draw, discard Ad, draw, discard 9d, draw,
      discard 8s, draw, discard 10d, draw, discard 3h, draw]
- id: coach-74-16
  ask: best-discard
  themes: [chot-an-toan]
  level: hard
  record:
    hands: [2d 2s 4c 5h 7s 8c 9h 9s 10c Jd, As 3d 3s 3c 4d 5d 6c Jh Qc, 3h 4h 4s 6s 7d 8d 9d Js Qh]
    stock: 7h 10d 6h Kd Ac Ah 10s 5c 5s Jc 8h
    moves: [discard Jd, draw, discard Qc, draw, discard Qh, draw, discard 10c, draw, discard Kd, draw, discard Js, draw,
      discard Ah, draw, discard Jh, draw]
- id: coach-161-22
  ask: best-discard
  themes: [danh, safe-chot]
  level: medium
  record:
    hands: [Ac 2c 5c 6d 6s 7c 8s Jh Js Kh, Ah 3d 3s 4c 5d 6c 8d Jc Kc, As 4d 4s 5s 7s 8h 9c 10s Qd, Ad 2d 2s 3h 5h 9h
        9d Jd Qh]
    stock: 10d 10c 2h 7d 9s 3c 8c 4h Kd Qc 6h 10h Qs 7h Ks
    moves: [discard Kh, draw, discard Ah, draw, discard 8h, draw, discard Qh, draw, discard Js, draw, discard 9s, draw,
      discard Qd, draw, discard 8c, draw, discard Jh, draw, discard Kc, draw, discard Qc, draw]
- id: coach-348-12
  ask: best-discard
  themes: [danh]
  level: hard
  record:
    hands: [Ah 4d 4s 4c 6s 7d 8c 9d Kd Kc, Ad 2s 6c 8s 10d Js Qh Qs Ks, 4h 5c 6h 7h 7s 7c 9s 10h Jd, Ac 2c 3h 5h 5s 6d
        9h Jh Qc]
    stock: 2d 10c Qd Kh 5d 10s 3c As 8d Jc 3d 3s 8h 2h 9c
    moves: [discard 8c, draw, discard Qh, draw, discard Jd, draw, discard 6d, draw, discard 6s, draw, discard 10d, eat]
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
- id: coach-1360-18
  ask: best-discard
  themes: [u, wait-for-u]
  level: medium
  record:
    hands: [Ah Ac 3s 4h 7d 7s 9d Qh Qd Kc, 3d 4d 4c 6d 6c 7c Js Jc Qc, 2d 2c 3h 5d 5s 6h 8d 10d Qs, As 2h 3c 4s 9s 10s
        Jd Kh Kd]
    stock: Ad 7h 6s 8s 5c 8c 9c 2s 8h 10h Jh 10c 5h Ks 9h
    moves: [discard 4h, eat, discard 3d, draw, discard Qs, draw, discard 7h, eat, discard 3s, draw, discard 7c, draw,
      discard 6h, draw, discard 4s, draw, discard 9d, draw]
- id: coach-1370-22
  ask: best-discard
  themes: [chot-an-toan, keep-outs]
  level: medium
  record:
    hands: [3d 3s 4s 5c 7c 9c Jh Qd Kh Ks, 2h 2s 4c 6c 7h 8d 9d Jd Qc, 3h 3c 4h 5d 5s 6s 7d 8c 10d, As 2d 2c 4d 6d 9h
        10c Kd Kc]
    stock: Ac Ad 6h 10s Qs 9s Jc 8h Ah 5h Js 7s 8s 10h Qh
    moves: [discard Qd, draw, discard 7h, draw, discard 8c, draw, discard 10c, draw, discard 10s, draw, discard Jd, draw,
      discard 10d, draw, discard 9h, draw, discard 8h, draw, discard Qs, draw, discard 9s, draw]
- id: coach-1392-26
  ask: best-discard
  themes: [chot-an-toan, read-the-table]
  level: medium
  record:
    hands: [2s 5h 6d 6s 6c 7s 8s 9c 10s Jc, As 2c 3s 4s 4c 7c 9s 10c Js, Ac 2h 2d 3c 5d 10h Kh Kd Ks, Ad 3d 4h 8h 8c 9h
        9d Qh Qd]
    stock: 6h Jd 5s 7h 8d 3h 10d 7d 4d Ah Jh 5c Qs Qc Kc
    moves: [discard 5h, draw, discard 10c, draw, discard Jd, draw, discard 5s, eat, discard 9c, draw, discard Js, draw,
      discard 10h, eat, discard 9d, draw, discard Jc, draw, discard 10d, draw, discard 5d, draw, discard 8c, draw, discard
        10s, draw]
- id: coach-1394-18
  ask: best-discard
  themes: [danh, keep-outs]
  level: medium
  record:
    hands: [As 3d 4s 5h 6d 7s 8h 9s Jc Qh, Ac 2d 2s 2c 4h 5s 9d Qs Kh, Ad 4c 6s 7h 7d 9c 10d Ks Kc, 3s 5c 6h 8s 9h 10s
        10c Jd Qd]
    stock: 5d 7c 8c 3c Kd Qc 2h 4d Jh 8d 3h Ah 10h Js 6c
    moves: [discard Qh, draw, discard 9d, draw, discard 6s, draw, discard 5c, draw, discard Jc, draw, discard Qs, draw,
      discard Qc, draw, discard 9h, draw, discard 8h, draw]
- id: coach-1398-24
  ask: best-discard
  themes: [danh]
  level: medium
  record:
    hands: [As 3s 6d 6s 8h 9d 9s 10h 10s Kd, Ah 3h 3c 6h 6c 8c Qd Qs Qc, 2s 3d 4s 5c 7h 7c 10d 10c Kc, Ad 2h 2c 4d 5h
        8d Jd Jc Kh]
    stock: Js Jh 5s 4c 7d 5d 9c 9h Ac 8s 4h Qh 7s 2d Ks
    moves: [discard 8h, draw, discard Js, draw, discard Kc, draw, discard 4d, draw, discard Kd, draw, discard 7d, eat,
      discard Jh, eat, discard Kh, draw, discard 5d, draw, discard 9c, draw, discard 9h, draw, discard 8d, draw]
- id: coach-1401-28
  ask: best-discard
  themes: [gui]
  level: medium
  record:
    hands: [Ah 2c 3h 5c 8d 9c Jh Jc Qs Ks, Ac 2h 3d 4h 6s 7h 9d 10d Qh, 2s 3c 6h 6d 7d 7c 8s 9s Js, As 2d 4c 5d 5s 7s
        8h 10c Kd]
    stock: Kh 3s Kc 9h Ad Qd 4d Jd 8c 10s 10h Qc 6c 4s 5h
    moves: [discard 8d, eat, discard Qh, draw, discard Kh, draw, discard 10c, eat, discard Jh, draw, discard Kc, draw,
      discard 3c, draw, discard Kd, draw, discard 5c, draw, discard 3d, draw, discard 2s, eat, discard 8h, draw, discard
        2c, draw, discard 10s, eat]
- id: coach-1408-14
  ask: best-discard
  themes: [danh]
  level: medium
  record:
    hands: [2s 3d 3c 5s 6s 7d 7c 8d 8s Qd, 2h 4d 5c 6c 7s 10d 10s Jd Jc, Ad 3h 4h 5h 10h Jh Js Qs Kh, As 7h 8c 9h 9d 9s
        10c Qc Kd]
    stock: Qh 6d 2c 6h Ks 3s 9c 8h 4s Kc 4c Ac Ah 5d 2d
    moves: [discard Qd, eat, discard Jc, eat, discard Kh, draw, discard 7h, eat, discard 2s, draw, discard 10s, draw,
      discard Qs, eat]
