phom: 1
source: {en: 'Mined from self-play and judged by the coach, with scripts/mine_puzzles.py.', vi: 'Do huấn luyện viên chọn
    ra từ các ván máy tự đánh, bằng scripts/mine_puzzles.py.'}
puzzles:
- id: coach-133-26
  ask: best-discard
  themes: [doc-bai]
  level: medium
  retired: true
  record:
    hands: [As 3h 6c 7c 10h 10s Jh Jc Qh Qc, 2s 4d 4c 6h 8c 9d 9c Qd Kc, Ad 2h 2c 3s 5d 5s 5c Kd Ks, Ah Ac 4h 7d 8d 9h
        9s Jd Js]
    stock: 2d 6s 10d 5h 7s 8h 4s 3d Qs 6d 3c 7h 10c 8s Kh
    moves: [discard 3h, draw, discard 6h, draw, discard Ad, eat, discard 4h, draw, discard 10d, draw, discard 5h, eat,
      discard 3s, draw, discard 9h, eat, discard As, draw, discard Kc, eat, discard 6s, draw, discard 4s, draw, discard
        3d, eat]
- id: coach-261-26
  ask: best-discard
  themes: [chot-an-toan]
  level: hard
  retired: true
  record:
    hands: [3d 4s 5h 5c 7h 7d 9d 9s Jc Kd, As 2s 2c 3h 3s 6c 8h Js Qs, 2h 4h 4d 7s 7c 8s 9c 10s Qd, Ad 2d 6d 8d 9h 10c
        Jd Qh Ks]
    stock: 5s Jh 10d 5d 4c Ac 3c Kh 6s 10h Qc Kc 6h 8c Ah
    moves: [discard Kd, draw, discard 8h, draw, discard Qd, draw, discard 9h, eat, discard Jc, draw, discard 6c, draw,
      discard Jh, draw, discard Ks, draw, discard 4s, eat, discard 5d, draw, discard Kh, draw, discard Jd, draw, discard
        10h, draw]
- id: coach-311-6
  ask: best-discard
  themes: [u]
  level: medium
  retired: true
  record:
    hands: [Ac 4h 5s 6d 6c 7d 8s 9d 9c Jc, 3h 5h 5d 6h 7h 7s 8d 9s 10d, As 2c 4c 5c 7c Jd Qc Kd Ks, 2d 3s 9h Jh Js Qh
        Qd Kh Kc]
    stock: 10h 8h 2h 2s 8c 10s 3c 4s 10c Qs 4d Ah 3d Ad 6s
    moves: [discard 8s, eat, discard 5d, draw, discard 10h, eat]
- id: coach-386-24
  ask: best-discard
  themes: [chot-an-toan]
  level: hard
  retired: true
  record:
    hands: [Ah Ad 2h 4c 5c 8h 9d Js Kh Kc, As 3h 3d 3s 5h 5s 7d 8s Qh, Ac 2c 4h 5d 7s 9c Jh Jd Qs, 2d 7h 8d 10s Jc Qd
        Qc Kd Ks]
    stock: 3c 9s 9h 6s 8c 4d 6c 10c 2s 7c 6d 10d 10h 4s 6h
    moves: [discard Js, draw, discard 8s, draw, discard 5d, draw, discard 10s, draw, discard 9d, draw, discard 8c, draw,
      discard Qs, eat, discard Jc, draw, discard 8h, draw, discard 10c, draw, discard Jd, draw, discard 8d, draw]
- id: coach-403-24
  ask: best-discard
  themes: [ca-chet]
  level: medium
  retired: true
  record:
    hands: [6c 7s 8s 8c 9c 10h Jd Js Kh Kc, 3h 3s 5h 5c 7h 10d Jh Qs Ks, Ah Ad 2c 5d 6d 7c 8h Jc Qh, Ac 2s 3d 3c 4d 6s
        7d 9h Qc]
    stock: 5s 6h 4s 2h 9s Qd 4c 9d Kd 10s 4h As 2d 10c 8d
    moves: [discard 10h, draw, discard Jh, draw, discard Qh, draw, discard 7d, draw, discard 6c, draw, discard 10d, draw,
      discard Qd, draw, discard 6s, eat, discard 2h, draw, discard 7h, eat, discard Jc, draw, discard Qc, draw]
- id: coach-410-24
  ask: best-discard
  themes: [u]
  level: hard
  retired: true
  record:
    hands: [3c 4d 4s 4c 6c 8s 9h 9c Kh Ks, Ah 2d 3h 4h 5c 6s 7s Jd Qd, 2s 5h 6d 7c 8d 8c Qc Kd Kc, 2h 3s 5d 8h 10d 10c
        Jh Js Qh]
    stock: 6h 10h Jc 3d 7h Ad 2c 9d Qs 7d 10s 5s Ac 9s As
    moves: [discard 8s, eat, discard 5c, draw, discard 2s, draw, discard Js, draw, discard 6c, draw, discard Qd, draw,
      discard Qc, draw, discard 8h, draw, discard Jc, draw, discard Jd, draw, discard Qs, draw, discard 3s, draw]
- id: coach-476-28
  ask: best-discard
  themes: [u]
  level: medium
  retired: true
  record:
    hands: [As 2s 2c 4c 7d 8h 8d 8s 8c 10d, Ah Ac 2h 3c 4s 6d 9h Js Qd, 4h 4d 5s 6h 6c 9s Qc Ks Kc, 2d 3d 5d 7h 10h 10c
        Jh Qh Kh]
    stock: 9d Qs 7c 9c 3s 6s Ad Jd 5h 3h 7s 5c Jc Kd 10s
    moves: [discard 10d, draw, discard Js, draw, discard 5s, draw, discard 10c, draw, discard 9c, eat, discard 6d, eat,
      discard 9s, draw, discard 5d, draw, discard 6s, draw, discard 3c, draw, discard Jd, draw, discard 5h, draw, discard
        4c, draw, discard 4s, eat]
- id: coach-500-20
  ask: best-discard
  themes: [doc-bai]
  level: hard
  retired: true
  record:
    hands: [5h 5s 7h 7d 8h 8s 9s 9c Ks Kc, Ac 2s 2c 3h 5c 10h Jh Jc Qd, Ah 3d 3c 4h 4d 4c 6h 10c Jd, Ad 2h 3s 4s 8d 9d
        10d Qs Kd]
    stock: 7c 10s Qh Js 6c 6s As 2d 7s Kh Qc 6d 5d 9h 8c
    moves: [discard 9c, draw, discard 3h, eat, discard Jd, eat, discard Kd, eat, discard 7d, draw, discard Qd, draw, discard
        6h, draw, discard 2h, draw, discard 6c, eat, discard Jc, draw]
- id: coach-1050-22
  ask: best-discard
  themes: [u]
  level: hard
  retired: true
  record:
    hands: [2c 3s 6c 8h 8s 9h 9d Jc Qh Qs, 2h 2d 3c 6s 8d 8c 9s Jd Kh, 2s 3h 4h 4s 4c 5d Js Qd Kc, Ad 5s 5c 6d 7d 7c 9c
        Qc Kd]
    stock: 10s 10c 7h Jh Ac 3d Ks Ah 6h 10d 7s 4d 10h As 5h
    moves: [discard Jc, draw, discard 6s, draw, discard 5d, eat, discard Kd, draw, discard 8s, eat, discard 3c, draw,
      discard Kc, draw, discard Qc, eat, discard 6c, draw, discard Kh, draw, discard Qd, draw]
- id: coach-1098-28
  ask: best-discard
  themes: [u]
  level: hard
  retired: true
  record:
    hands: [3h 3d 5s 6c 7h 8c 9d 10h 10s Kh, 2h 3c 5c 6h 6d 7c 9h Qh Qc, Ad 2d 6s 7s 8h 9s 9c Qd Ks, Ah 3s 4h 5d 10d Jd
        Js Jc Kc]
    stock: 8s Qs Kd 5h Ac 2c 4c As 10c 7d 4d 2s 8d Jh 4s
    moves: [discard 9d, draw, discard 8s, eat, discard Qd, eat, discard 4h, draw, discard 7h, draw, discard 6h, draw,
      discard 8h, draw, discard Js, eat, discard 10h, draw, discard 9h, eat, discard Ks, draw, discard Kc, draw, discard
        Kh, draw, discard Kd, draw]
- id: coach-1139-24
  ask: best-discard
  themes: [chot-an-toan]
  level: medium
  retired: true
  record:
    hands: [As 2d 4h 5h 6d 8h Qs Qc Kh Kd, Ah 4d 5s 7h 9h 9s 10s Ks Kc, 2s 3h 3c 5c 6s 7c 10c Jd Qd]
    stock: 9c 3d 8c 5d 6h 7s 7d 6c Jc 8d 10h
    moves: [discard 8h, eat, discard 5s, draw, discard 6s, draw, discard 6d, draw, discard 8c, eat, discard 2s, draw,
      discard As, draw, discard 4d, draw, discard 7s, draw, discard 7d, draw, discard 6c, eat, discard Qd, eat]
- id: coach-255-24
  ask: best-lay
  themes: [chot-an-toan]
  level: medium
  retired: true
  record:
    hands: [As Ac 2c 4s 5d 5s 6s 8s Qc Kd, Ah 2d 6d 7c 9s 9c 10s Jh Jc, 2h 3d 3s 7s 8h 8c 10c Ks Kc]
    stock: Jd 7d 8d 4h 10d Qd 3h 4d Kh Ad 10h
    moves: [discard Qc, draw, discard 6d, draw, discard 2h, draw, discard 5d, draw, discard 4h, draw, discard Ks, draw,
      discard Kd, draw, discard 2d, draw, discard Kc, draw, lay 4s 5s 6s, discard Kh, draw, lay Jh Jd Jc, discard 10s,
      eat]
- id: coach-688-34
  ask: best-lay
  themes: [chot-an-toan]
  level: hard
  retired: true
  record:
    hands: [Ad 3c 4d 5s 6s 7d 7c 8c 10c Ks, 2c 3h 4c 6h 10h Jh Qh Qd Qs, As 2d 3d 4s 6d 8h 8d 9s Jd, 4h 5h 6c 9c 10d 10s
        Js Jc Kd]
    stock: Kc 7h Ac 5c Kh 9h 8s 5d 2h 7s 3s 9d Ah Qc 2s
    moves: [discard 4d, draw, discard 6h, draw, discard Jd, eat, discard Kd, draw, discard 10c, draw, discard Kc, draw,
      discard Kh, draw, discard 6c, eat, discard Ks, draw, discard 5c, draw, discard 9s, eat, discard 10s, draw, discard
        7d, draw, discard Jh, draw, discard 8d, draw, lay 9h 9d 9s 9c, lay Jd Js Jc, discard 10d, draw]
- id: coach-1112-26
  ask: best-lay
  themes: [chot-an-toan]
  level: hard
  retired: true
  record:
    hands: [Ah 3h 3d 4d 5h 8s 9d 10d Qh Kc, Ad Ac 2c 3s 5s 6c 7d 8d Qs, 2h 2s 4s 5d 7c Js Jc Qc Kd, As 3c 5c 7h 7s 9s
        10h 10c Jd]
    stock: 9h 9c 6s 6d Ks 10s Qd 6h Kh Jh 8c 4c 2d 8h 4h
    moves: [discard Kc, draw, discard 9h, draw, discard Kd, draw, discard Jd, eat, discard Qh, draw, discard Qs, draw,
      discard Qc, draw, discard As, draw, discard 8s, draw, discard Ad, draw, discard Kh, draw, discard Jh, draw, discard
        8c, draw]
- id: coach-1-16
  ask: best-discard
  themes: [doc-bai]
  level: medium
  retired: true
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
  retired: true
  record:
    hands: [2d 2c 5s 7d 8d 9h 9s Js Qd Qc, Ac 3s 4d 4c 6h 6d 6s 9d 10h, Ah 2s 4h 5h 8h 8c 10s 10c Jd]
    stock: 3d 5d Qh 7c 5c Qs 2h 3c Ks Ad Kd
    moves: [discard 5s, draw, discard 10h, eat, discard Jd, draw, discard 8d, draw, discard Qh, draw, discard 2s, eat,
      discard Js, draw, discard Ac, draw, discard Qs, eat, discard 5d, eat]
- id: coach-9-16
  ask: best-discard
  themes: [danh]
  level: easy
  retired: true
  record:
    hands: [As Ac 2s 5d 5s 7c 9s Jc Qs Kc, 2h 4c 6d 8h 8d 9h 10d Jd Kd, 3d 4d 6h 6s 7s 9d Js Qd Ks, Ah Ad 2d 3c 4h 5c
        6c 9c Kh]
    stock: 2c 8c 4s 3h Jh 7d 10s 5h 10h Qc 10c 8s Qh 7h 3s
    moves: [discard 9s, draw, discard Kd, draw, discard Qd, draw, discard Kh, draw, discard Qs, draw, discard 10d, draw,
      discard 8c, draw, discard 10s, draw]
- id: coach-15-24
  ask: best-discard
  themes: [danh]
  level: easy
  retired: true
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
  retired: true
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
  retired: true
  record:
    hands: [Ah 2c 3h 3c 5s 6c 10h 10d Qh Kh, Ad Ac 4h 5c 7c 9d 9c Jd Kd, 2h 2s 4s 5h 7d 7s 10s Jc Qc, 3d 4d 4c 6s 8h 8s
        Qd Ks Kc]
    stock: 2d 8c 6h 3s 9h 5d As Jh Qs 8d 6d Js 7h 9s 10c
    moves: [discard 6c, eat, discard 4h, draw, discard 10s, draw, discard Qd, draw, discard 5s, draw, discard Kd, draw,
      discard 4s, eat]
- id: coach-26-22
  ask: best-discard
  themes: [doc-bai]
  level: hard
  retired: true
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
  retired: true
  record:
    hands: [Ad Ac 5h 6s 7d 9c 10s Qh Qs Kh, Ah As 2s 5c 7s 8c 9h 9d Kd, 2h 3h 3s 3c 5d 5s 7h 7c 8h]
    stock: 9s 10c 10d 3d 6h 4d 2d Jd 10h Ks 6c
    moves: [discard 9c, eat, discard 7s, eat, discard 8h, draw, discard 5h, draw, discard 10c, draw]
- id: coach-43-14
  ask: best-discard
  themes: [mom]
  level: easy
  retired: true
  record:
    hands: [6s 7c 8c 9d 9c 10h Qh Qd Qs Ks, As 4d 5d 7h 7d 8s 10d Qc Kh, 3c 4s 4c 5s 6h 6d 8h Jd Kc]
    stock: 5h 2s 4h Ad 3h 3s 8d 2h 9s Js 9h
    moves: [discard 6s, draw, discard Kh, draw, discard Jd, draw, discard Ks, draw, discard Qc, draw, discard Kc, draw,
      discard 10h, draw]
- id: coach-59-20
  ask: best-discard
  themes: [danh]
  level: easy
  retired: true
  record:
    hands: [As Ac 2s 4c 7c 8h 9c 10h 10d Kd, Ad 2h 5s 6h 6d 6c 9d Jd Kc, 3d 4d 5h 5c 9h Js Qh Qs Kh, Ah 4h 4s 6s 7h 8s
        8c Qd Ks]
    stock: 2d 10c 3s 3h 5d 7d 3c 7s 10s Jh Jc 9s Qc 8d 2c
    moves: [discard Kd, draw, discard 5s, eat, discard 9h, draw, discard Ks, draw, discard 4c, draw, discard Kc, draw,
      discard Kh, draw, discard Qd, draw, discard 10d, eat, discard Ad, draw]
- id: coach-65-14
  ask: best-discard
  themes: [danh]
  level: hard
  retired: true
  record:
    hands: [Ah Ac 4h 4d 4s 9c 10c Jh Qs Ks, Ad 5h 5s 6d 6s 6c 9d Jc Kc, 3d 3c 5c 6h 8s 10h 10s Qh Kh, As 2h 3s 4c 9h 9s
        10d Js Kd]
    stock: 3h 5d Qd 7h 7s 2d 2c 2s 8d 7d 8c 8h 7c Jd Qc
    moves: [discard Jh, draw, discard 9d, draw, discard 6h, draw, discard 4c, eat, discard Qs, draw, discard 7h, draw,
      discard Kh, draw]
- id: coach-67-12
  ask: best-discard
  themes: [danh]
  level: easy
  retired: true
  record:
    hands: [As Ac 6c 7c 8c 10h 10d Js Qd Kd, 3h 4d 4s 4c 5h 8d 9h 10c Qs, Ad 2h 3s 5s 8h 8s 9c 10s Jc]
    stock: 2c 9d 4h 9s 7h 7s 5d 7d Kc 2s 5c
    moves: [discard Js, draw, discard 10c, eat, discard 2h, draw, discard Kd, draw, discard 2c, draw, discard Ad, eat]
- id: coach-76-20
  ask: best-discard
  themes: [danh]
  level: easy
  retired: true
  record:
    hands: [Ac 2d 3s 6s 8s 9c 10s 10c Qd Kh, Ad 3d 5c 6h 7h 8h 10h 10d Jh, As 3c 6c 8c 9d 9s Js Kd Kc, 2c 3h 4h 4d 7d
        7c Qs Qc Ks]
    stock: 4s 6d 5d 2h 7s 9h 4c 5h Qh 5s Ah 2s 8d Jc Jd
    moves: [discard 3s, draw, discard 5c, draw, discard 3c, draw, discard 2c, draw, discard Kh, draw, discard 4s, draw,
      discard Js, eat, discard Qc, draw, discard 4c, draw, discard 7s, draw]
- id: coach-83-24
  ask: best-discard
  themes: [danh]
  level: hard
  retired: true
  record:
    hands: [2h 2c 6h 8h 8s 8c Jc Qd Qs Kd, Ad 3d 3c 6c 7d 7s 10c Jh Kh, Ac 4h 4d 5h 7h 9c 10h 10s Ks, Ah 4c 5s 5c 7c 9d
        9s Jd Kc]
    stock: 3s 9h 10d 2d Qh Js 5d 4s Qc 6s 2s 6d 3h As 8d
    moves: [discard Jc, draw, discard 10c, eat, discard Ks, draw, discard 7c, draw, discard 10d, draw, discard 6c, draw,
      discard Qh, draw, discard Kc, draw, discard 5d, draw, discard 4s, eat, discard 9c, eat, discard Jd, eat]
- id: coach-101-24
  ask: best-discard
  themes: [danh]
  level: easy
  retired: true
  record:
    hands: [Ah Ac 4h 4c 5s 6d 7c 9h Js Kc, 2c 3d 5c 8h 9s Jh Jd Jc Qc, 2h 2d 3s 5h 6h 7d 10d Qh Kh, 4s 6s 6c 7s 8s 10s
        Qd Qs Ks]
    stock: 4d As 9c 8d 2s Kd 7h 10c 9d 3c Ad 3h 10h 8c 5d
    moves: [discard Js, eat, discard 8h, draw, discard 10d, draw, discard 6c, draw, discard 5s, draw, discard Qc, draw,
      discard 7d, draw, discard 4s, eat, discard 6d, draw, discard 8d, draw, discard 10c, draw, discard 9d, eat]
- id: coach-103-22
  ask: best-discard
  themes: [danh]
  level: easy
  retired: true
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
  retired: true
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
  retired: true
  record:
    hands: [Ac 2d 3h 3c 4d 5s 5c 9c Qd Kd, Ad 2h 5d 6h 8c Jh Qh Qs Kh, Ah 4s 5h 8h 8d 9h 10s 10c Ks, 2s 3d 4c 7d 10h Jd
        Js Qc Kc]
    stock: 6s 6c 8s 2c 6d Jc 7h As 9s 7c 9d 7s 3s 10d 4h
    moves: [discard 9c, draw, discard 5d, draw, discard 6c, draw, discard 10h, draw, discard 3h, draw, discard Qs, draw,
      discard 5h, draw, discard Qc, draw]
- id: coach-116-26
  ask: best-discard
  themes: [danh]
  level: medium
  retired: true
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
  retired: true
  record:
    hands: [Ah Ad 2s 2c 4s 4c 5h 6s 7s Jh, 2h 3d 8h 9h 9c 10d 10c Js Qh, 2d 3h 4d 5s 5c Qs Qc Kh Kc, As 3c 4h 5d 7d 8s
        8c 10s Qd]
    stock: 6h 9d Ks 7h 6c 7c 9s 3s 6d 10h Jd Kd Jc 8d Ac
    moves: [discard Jh, draw, discard 3d, eat, discard 3h, draw, discard Qd, draw, discard Ks, draw, discard Qh, eat,
      discard Kc, draw, discard 4h, eat, discard 5h, eat]
- id: coach-135-20
  ask: best-discard
  themes: [mom]
  level: hard
  retired: true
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
  retired: true
  record:
    hands: [Ah 2h 2d 3s 9s Jh Jc Qd Qs Kh, 3h 3c 6d 7d 7s 10h 10s Jd Js, 2c 5h 5s 6s 8d 9h 9c 10d Qc]
    stock: 8c 7c Kc 5c 8h 8s 4s 9d 4c Ad 4h
    moves: [discard 9s, eat, discard Jd, draw, discard Qc, eat, discard 3s, eat, discard 10h, draw, discard 9h, draw,
      discard Kc, draw, discard 5c, eat]
- id: coach-146-20
  ask: best-discard
  themes: [ca-chet]
  level: hard
  retired: true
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
  retired: true
  record:
    hands: [3c 8h 9h 9d 9c 10d 10s Jd Kh Kd, 2d 2s 4h 5d 5c 6h 6s 9s Kc, Ad 2c 3d 3s 6d 6c 8c Jh Qd, As 4s 5h 7c 8d 10c
        Js Qh Qc]
    stock: 10h 7s Ah 8s Ks 5s Jc 7d 4c Ac Qs 7h 3h 2h 4d
    moves: [discard 10s, draw, discard 4h, draw, discard Jh, draw, discard 8d, eat, discard 3c, draw, discard Kc, draw,
      discard Ks, draw, discard Js, draw]
- id: coach-170-16
  ask: best-discard
  themes: [doc-bai]
  level: hard
  retired: true
  record:
    hands: [3d 4h 5s 5c 6h 9s 10s Jh Jd Ks, Ad 2d 3h 3c 5h 7s 10d 10c Qs, Ah 4d 6c 8h 8s 8c 9d Qh Kd, 2h 2s 3s 4s 6d 7d
        7c 9h Jc]
    stock: Js As Qd Ac 2c 5d Kh 8d 4c 6s 9c Kc 10h Qc 7h
    moves: [discard 3d, eat, discard 7s, draw, discard Kd, draw, discard Jc, eat, discard 6h, draw, discard 5h, draw,
      discard Qh, draw, discard 9h, draw]
- id: coach-184-24
  ask: best-discard
  themes: [doc-bai]
  level: medium
  retired: true
  record:
    hands: [3h 4s 7h 8d 8s 9c Js Qd Kh Kc, Ac 2h 3s 5s 6s 9h 9s Qs Kd, Ad As 2c 4c 5h 5c 9d Jc Qh, 3d 3c 6d 7d 7s 8c 10s
        10c Jh]
    stock: 4h 7c 6h Qc 6c 2s 10h Jd 8h 5d Ks 4d 2d 10d Ah
    moves: [discard Qd, draw, discard Kd, draw, discard Jc, draw, discard Jh, draw, discard Js, draw, discard Qs, draw,
      discard Qh, draw, discard 8c, eat, discard 9c, eat, discard Ac, eat, discard 9d, draw, discard Jd, draw]
- id: coach-193-20
  ask: best-discard
  themes: [doc-bai]
  level: medium
  retired: true
  record:
    hands: [2c 5c 6s 7s 8h 9c 10h Kh Kd Kc, Ah 4h 4c 5s 6d 7c Js Qh Ks, Ad 3h 4s 6c 7h 9h 10s Jd Jc, As 2s 3d 5h 7d 8d
        8c 10d Qs]
    stock: 3s 4d 2h 3c 8s 5d Qc Qd 9d 10c Ac Jh 9s 6h 2d
    moves: [discard 9c, draw, discard 6d, draw, discard 10s, draw, discard Qs, draw, discard 10h, draw, discard Qh, draw,
      discard 6c, draw, discard Qc, draw, discard Qd, draw, discard 9d, draw]
- id: coach-207-22
  ask: best-discard
  themes: [doc-bai]
  level: hard
  retired: true
  record:
    hands: [Ah 3h 6d 7s 8d Jh Qc Kh Kd Kc, As 2s 5c 8s 9d 9c Jc Qd Ks, Ad 2d 3c 4c 6h 7h 9s 10s Qh, Ac 2c 3d 4s 5d 6c
        7c 8h 10h]
    stock: 6s 2h 5h Js 4d Jd 4h 3s 10d 5s 10c 8c 7d 9h Qs
    moves: [discard Qc, draw, discard Ks, draw, discard Qh, draw, discard 4s, draw, discard 7s, eat, discard Qd, draw,
      discard Ad, draw, discard Jd, eat, discard 8d, draw, discard 5c, eat, discard 4d, eat]
- id: coach-262-28
  ask: best-discard
  themes: [chot-an-toan]
  level: hard
  retired: true
  record:
    hands: [2d 5h 6h 6s 8d 8c 10c Jd Qs Kd, 3d 4d 4c 8s 9d 10d 10s Kh Kc, Ah 2c 3s 3c 4s 5d 9h 10h Qc, As Ac 2s 3h 5c
        7h 7c 8h Qh]
    stock: 9c 2h Jc 6d 6c 9s Qd 4h Ks Js 7s Jh 5s Ad 7d
    moves: [discard Qs, draw, discard 8s, draw, discard 5d, draw, discard Jc, draw, discard 5h, draw, discard 6c, draw,
      discard Qc, draw, discard Qh, draw, discard 4h, eat, discard 3d, eat, discard 4s, draw, discard Qd, eat, discard
        2d, draw, discard Js, draw]
- id: coach-298-12
  ask: best-discard
  themes: [ca-chet]
  level: medium
  retired: true
  record:
    hands: [Ad As Ac 4s 7d 8d 9d 10h Jc Kh, 2h 2s 2c 3s 3c 4d 6h Qs Kc, 3h 5d 6d 6c 9c 10d 10c Qd Qc, 2d 3d 5h 6s 7h 7s
        8c Jd Kd]
    stock: Ah 4c Js 9s 7c Ks 5c Jh Qh 10s 8s 5s 9h 4h 8h
    moves: [discard Kh, draw, discard Kc, draw, discard 3h, draw, discard 8c, draw, discard Jc, draw, discard Qs, eat]
- id: coach-315-22
  ask: best-discard
  themes: [ca-chet]
  level: hard
  retired: true
  record:
    hands: [2h 3d 4s 5h 6h 7s 8d Kh Kd Kc, As Ac 3s 4d 6c 7c 10s Jh Jc, Ah Ad 3c 4h 7d 8s 8c Qh Ks, 2c 7h 9d 9c 10h Jd
        Js Qd Qc]
    stock: 4c 5d 9h 2s 9s 10d 5c 10c 2d 3h 5s 8h 6s 6d Qs
    moves: [discard 8d, draw, discard 10s, draw, discard Ks, draw, discard 7h, eat, discard 4s, eat, discard Jh, draw,
      discard Qh, eat, discard 10h, draw, discard 3d, draw, discard Jc, draw, discard 4h, draw]
- id: coach-318-20
  ask: best-discard
  themes: [doc-bai]
  level: medium
  retired: true
  record:
    hands: [Ad 2h 3d 4h 6d 7s 8d 8s 10d Js, 3s 4d 5d 8h 9h 9s 10s Qs Kd, 2s 4s 5h 5c 7d 10c Jc Qc Kc]
    stock: Qd 2c 9d 6h 4c 3h Ac 8c Qh 9c 10h
    moves: [discard Js, eat, discard 3s, eat, discard 7d, eat, discard 10d, draw, discard Kd, draw, discard 2c, draw,
      discard 2h, draw, discard Qd, draw, discard 4c, draw, discard 4h, draw]
- id: coach-330-16
  ask: best-discard
  themes: [doc-bai]
  level: medium
  retired: true
  record:
    hands: [Ad 2s 3h 4h 4d 5h 6d 7c 8s Qc, As 6h 7s 8c 9s 10h 10c Qs Kh, 2h 2c 3c 4c 8d 9h Jc Qh Kd]
    stock: Qd 3d 6s 5d Jh 10d 8h 3s Js 5s Kc
    moves: [discard Qc, draw, discard 6h, draw, discard Kd, draw, discard 7c, draw, discard Kh, draw, discard 8d, draw,
      discard 10d, eat, discard 8c, draw]
- id: coach-331-28
  ask: best-discard
  themes: [danh]
  level: medium
  retired: true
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
  retired: true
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
  retired: true
  record:
    hands: [Ah 3h 4s 6c 7s 8s 10h 10c Jh Ks, Ad 2h 4h 5s 8h 8c 10d 10s Qs, 2d 2c 7h 7c 9d 9s 9c Qh Kc, Ac 2s 3d 4d 6d
        7d Js Jc Qd]
    stock: 8d 6s Kh 3c 5h As 5c 3s Qc 6h Kd 9h 5d Jd 4c
    moves: [discard 6c, draw, discard 5s, draw, discard Qh, draw, discard Kh, draw, discard Ks, draw, discard 2h, eat,
      discard Kc, draw, discard Qd, draw, discard 4s, draw, discard Qs, draw, discard Qc, draw]
- id: coach-351-24
  ask: best-discard
  themes: [chot-an-toan]
  level: hard
  retired: true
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
  retired: true
  record:
    hands: [3d 3c 4s 5h 5d 6h 7d 9s 10h 10c, Ah 2h 5s 5c 6s 6c 7c 8d 9c, Ad As Ac 8h 10s Jd Qs Qc Ks, 3s 4h 4c 7h 7s 8s
        Jh Js Kd]
    stock: 2d Kh 2s 10d 4d Qd 9d Jc 3h Qh 6d Kc 2c 8c 9h
    moves: [discard 9s, draw, discard 9c, draw, discard Jd, eat, discard Kd, draw, discard 10c, draw, discard 10d, draw]
- id: coach-358-26
  ask: best-discard
  themes: [doc-bai]
  level: hard
  retired: true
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
  retired: true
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
  retired: true
  record:
    hands: [Ad 3d 4c 5h 7h 9h 9c Js Jc Qs, Ah As 5d 5c 7s 7c 8c 9s 10c, 2h 2d 3h 4h 6h 6c 9d 10h Ks, Ac 2s 3c 8h 10d Jh
        Qh Qc Kc]
    stock: 7d 10s Qd 8s 6d Kh 4s Jd Kd 8d 6s 2c 3s 5s 4d
    moves: [discard 4c, draw, discard 9s, draw, discard Ks, draw, discard 2s, draw, discard 8s, draw, discard 8c, draw,
      discard Kh, eat, discard 8h, eat, discard 5h, eat, discard 6d, eat, discard 9d, draw, discard 4s, draw, discard
        Qs, draw, discard Kd, draw, discard 8d, draw]
- id: coach-385-18
  ask: best-discard
  themes: [doc-bai]
  level: medium
  retired: true
  record:
    hands: [2h 2d 3c 4c 5h 6d 7c 8d 9h 10d, As 3h 6s 6c 9s 9c Jh Qh Kc, Ah 4d 5s 7s 8h 8c 9d Jd Qc]
    stock: Kh 3s 7h Qd Jc 3d 2s 2c 4s 4h Js
    moves: [discard 9h, eat, discard 3h, draw, discard 4d, draw, discard 7c, draw, discard 7h, draw, discard 9d, eat,
      discard 6d, eat, discard Kc, draw, discard Kh, draw]
- id: coach-389-18
  ask: best-discard
  themes: [ca-chet]
  level: hard
  retired: true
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
  retired: true
  record:
    hands: [Ad 2d 2s 3h 5h 7d 10c Jc Qd Kc, Ah 3s 6d 6c 7s 8c 9d 9c Qs, As 2h 3c 5d 5c 6h 10d Js Kh]
    stock: 5s 9h 6s 7h 8h 8s 4c 9s 8d Jh 4d
    moves: [discard 7d, draw, discard Qs, draw, discard Kh, draw, discard Kc, draw, discard Ah, draw]
- id: coach-402-22
  ask: best-discard
  themes: [danh]
  level: hard
  retired: true
  record:
    hands: [Ad 3c 4d 7c 8d 9d 10s Js Kh Ks, Ac 4c 5s 6h 6s 9h 9s 9c 10d, 2d 4s 6c 7d 7s 10h Jh Qs Kd, Ah 2h 2c 7h 8h 8s
        Jd Qd Kc]
    stock: 5h 3d Qh 6d 8c 2s 3h 5d 3s Qc 10c 5c 4h Jc As
    moves: [discard 7c, draw, discard 10d, draw, discard 4s, draw, discard Kc, eat, discard 4d, draw, discard 4c, draw,
      discard Kd, eat, discard Qh, draw, discard 3c, draw, discard Ac, draw, discard Qs, draw]
- id: coach-407-16
  ask: best-discard
  themes: [chot-an-toan]
  level: hard
  retired: true
  record:
    hands: [2s 5d 5c 7d 7s 7c Qh Qc Kh Ks, 2h 3h 3c 8s 9h 9c 10s 10c Kd, Ah As 6h 7h 8h 8c Jh Js Jc]
    stock: 9d 6d Qs 2c 10h 2d Ad 5h Ac 6c Qd
    moves: [discard 2s, draw, discard Kd, draw, discard 8c, draw, discard Kh, draw, discard 8s, draw, discard 10h, draw,
      discard Ks, draw, discard 10c, draw]
- id: coach-421-20
  ask: best-discard
  themes: [doc-bai]
  level: medium
  retired: true
  record:
    hands: [3d 4h 4c 5s 5c 6s 7d 7c 8c Jd, Ah 2c 6c 8h 8d 9d 10c Kd Ks, 2h 3s 3c 5h 6d 7s 9h Jc Qs, As Ac 2d 2s 4s 7h
        9s Qc Kh]
    stock: 3h 9c 10h 4d 10s 10d Ad Jh Qd Js 8s 5d Kc 6h Qh
    moves: [discard Jd, draw, discard 10c, draw, discard 7s, draw, discard 9s, draw, discard 3d, draw, discard 10s, draw,
      discard 10d, draw, discard 10h, draw, discard Jh, draw, discard Qd, draw]
- id: coach-434-6
  ask: best-discard
  themes: [danh]
  level: hard
  retired: true
  record:
    hands: [As Ac 2h 3c 4s 5h 6c 8s 8c Js, 2d 4h 5c 6s 7s 8d Jh Qh Qs, 3h 3s 4d 7c 9s 9c 10d Jc Kc, 2s 6h 7d 8h 9h 9d
        Jd Qd Qc]
    stock: 2c 5d Ah 6d Ad 3d 4c 5s Ks 10h Kd 7h 10c Kh 10s
    moves: [discard Js, draw, discard 8d, draw, discard 10d, eat]
- id: coach-457-8
  ask: best-discard
  themes: [doc-bai]
  level: hard
  retired: true
  record:
    hands: [2h 2s 3h 5h 6h 7c 9h 9c 10s Kd, 2d 3s 3c 5d 7s 8c 10c Jh Ks, As Ac 3d 5s 8h 10d Qh Qs Qc, Ah 4c 6s 6c 7d 8d
        8s Jd Kc]
    stock: Kh 5c 2c 10h Qd 9s Js 6d 9d 4h Jc 4s Ad 4d 7h
    moves: [discard 10s, draw, discard 7s, draw, discard 8h, eat, discard Jd, draw]
- id: coach-481-20
  ask: best-discard
  themes: [danh]
  level: hard
  retired: true
  record:
    hands: [As 3c 4h 4d 4c 5s 7h 9h Jd Kh, Ad 2c 3s 7c 8d 8s 9d 10h Qh, 2d 2s 3h 5h 7d 7s 9c Js Jc, 2h 5d 6d 8h 10d 10s
        Qd Qc Kc]
    stock: 9s 6s Jh Ks Ah Kd 5c 10c 8c 6c 6h Ac 4s Qs 3d
    moves: [discard Jd, draw, discard 7c, eat, discard 5h, draw, discard 8h, eat, discard Kh, draw, discard 3s, draw,
      discard 3h, draw, discard 2h, draw, discard Kd, draw, discard 5c, draw]
- id: coach-489-14
  ask: best-discard
  themes: [doc-bai]
  level: medium
  retired: true
  record:
    hands: [Ad 2s 2c 4c 5s 8h 10h Kd Ks Kc, As 4s 5h 6h 6d 9s 10s 10c Jd, 2h 2d 3h 4h 5c 7s Jc Qh Qs, Ac 3d 7h 7d 8s 8c
        9c 10d Qc]
    stock: 9d 3s 7c Kh 8d 6c 5d Qd 9h 4d Js Jh 3c 6s Ah
    moves: [discard 5s, draw, discard 4s, draw, discard Jc, draw, discard Qc, draw, discard Ad, draw, discard As, draw,
      discard 3s, draw]
- id: coach-492-10
  ask: best-discard
  themes: [danh]
  level: medium
  retired: true
  record:
    hands: [2h 4d 6h 6d 7s 8h 9d 10d Jh Qh, 5s 6c 9h 9c 10h 10c Qd Kh Ks, 2d 3s 4h 4c 5c 7c Qs Qc Kd]
    stock: Jc 7d Kc 8s 9s Jd 2c 5d Ah Ad 7h
    moves: [discard 7s, draw, discard 6c, eat, discard Kd, draw, discard 4d, draw, discard Qd, eat]
- id: coach-498-18
  ask: best-discard
  themes: [danh]
  level: hard
  retired: true
  record:
    hands: [As 5h 6h 8c 9h 10d 10s Jh Qh Qs, Ac 2s 4c 8h 8d 9s Jd Kd Kc, Ah 3s 4h 5d 6s 7d 7s 7c Js, Ad 3h 4d 5c 6d 8s
        9c 10c Qd]
    stock: Kh 9d Jc Ks 5s 6c 3c Qc 2h 10h 3d 7h 2d 4s 2c
    moves: [discard 8c, eat, discard 9s, draw, discard Kh, draw, discard 5c, draw, discard 9h, draw, discard Jd, draw,
      discard Js, draw, discard 9d, draw, discard Jh, draw]
- id: coach-505-20
  ask: best-discard
  themes: [doc-bai]
  level: hard
  retired: true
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
  retired: true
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
  retired: true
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
  retired: true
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
  retired: true
  record:
    hands: [Ac 2c 3h 5h 7h 10d Jd Js Qd Kc, Ad 3s 4s 5d 5s 8d 9c 10c Jc, Ah As 2d 2s 6h 6c 7s 8c Kh, 3c 4h 5c 6d 6s 8s
        9s 10s Ks]
    stock: Qs 4c 7c 10h 2h 8h Qc 9d Qh Kd 3d 4d Jh 9h 7d
    moves: [discard Kc, draw, discard 8d, draw, discard Kh, draw, discard Ks, draw, discard 10h, draw, discard Qs, draw,
      discard 7s, eat, discard 6d, draw, discard Qc, eat, discard 5d, draw, discard 9d, draw, discard Qh, draw, discard
        Js, draw]
- id: coach-520-10
  ask: best-discard
  themes: [danh]
  level: hard
  retired: true
  record:
    hands: [2c 3s 5h 5d 5s 6c 8h 10s 10c Jd, Ah As 2h 3c 4d 6h 8d Js Kc, 3h 4s 7h 8s 8c 9c Jc Qh Qs]
    stock: Qc 3d Jh 9s 10h Ks 5c Ac 9h 9d 2d
    moves: [discard Jd, draw, discard 8d, eat, discard 7h, draw, discard 8h, draw, discard Jh, draw]
- id: coach-531-28
  ask: best-discard
  themes: [danh]
  level: hard
  retired: true
  record:
    hands: [Ah Ad 2s 2c 4d 4c 5h 7s Qh Qc, 2d 3c 4s 5c 7c 8c 10s Jd Qd, 2h 3h 5d 6d 7h 10c Js Jc Ks, Ac 4h 6h 6s 10h Jh
        Qs Kh Kd]
    stock: 9s 5s 9d 6c As 9h 8d 3d 8s 3s 7d 10d Kc 9c 8h
    moves: [discard 7s, draw, discard 4s, draw, discard 7h, draw, discard Qs, eat, discard 5h, draw, discard 3c, draw,
      discard Ks, eat, discard 9d, draw, discard 9h, draw, discard 8d, draw, discard As, draw, discard Ac, eat, discard
        4c, eat, discard 2d, draw]
- id: coach-560-14
  ask: best-discard
  themes: [doc-bai]
  level: hard
  retired: true
  record:
    hands: [Ac 2c 3c 4d 5d 6s 9d Qh Qd Kd, 2h 2s 4h 4c 7h 8c 9c Js Qc, 3s 6c 8h 8d 8s 10h Jh Jc Kc]
    stock: Qs Jd 9h 3h 7d 7s 3d 6h As Kh 5s
    moves: [discard 9d, draw, discard 7h, draw, discard Kc, draw, discard 9h, draw, discard 2s, draw, discard 10h, draw,
      discard Kd, draw]
- id: coach-565-20
  ask: best-discard
  themes: [danh]
  level: hard
  retired: true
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
  retired: true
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
  retired: true
  record:
    hands: [Ah 3h 4d 5d 5s 7d 7s 10s Jd Qh, As 3s 4h 4c 6d 6s 7c 8c 9h, 2h 2s 4s 5h 6c 7h 8h Kh Kd, 3d 6h 8d 8s 9d Js
        Qd Ks Kc]
    stock: Jc 2d 10d 2c Qc Ad Qs 5c 9s Ac 9c Jh 10c 3c 10h
    moves: [discard Qh, draw, discard Jc, draw, discard 6c, draw, discard 3d, eat, discard Jd, draw, discard 9h, eat,
      discard 5h, draw]
- id: coach-598-12
  ask: best-discard
  themes: [ca-chet]
  level: medium
  retired: true
  record:
    hands: [Ad 2h 2c 5c 7c 9s 10c Jc Qh Kc, 3d 4s 6c 8h 8c 9d 10s Jh Ks, Ah 2d 6h 6s 7h 8s 9h Qs Kd]
    stock: 2s 3c Kh 5h 3s 4c 10h Jd 8d Js 5s
    moves: [discard 9s, draw, discard Ks, draw, discard 3c, draw, discard Ad, draw, discard Jh, draw, discard Ah, draw]
- id: coach-27-28
  ask: best-lay
  themes: [ha]
  level: easy
  retired: true
  record:
    hands: [2d 4h 7h 7c 8d 9c 10h 10c Jh Kc, 3s 4d 6c 7d 8s 9h 9d 10s Kh, Ah 3h 3c 6h 6s 7s 8c Jd Qh, Ad As 2h 2s 3d 5d
        5s Js Qc]
    stock: 5c 8h Ks 4s 5h Qs Qd Ac 2c 6d 9s Kd 10d 4c Jc
    moves: [discard 8d, eat, discard 6c, eat, discard Qh, draw, discard Qc, draw, discard 4h, draw, discard 9h, draw,
      discard Jd, draw, discard Js, draw, discard Qs, draw, discard Qd, draw, discard 8c, draw, discard 3d, draw, discard
        Jh, draw, discard 4d, draw]
- id: coach-63-27
  ask: best-lay
  themes: [chot-an-toan]
  level: medium
  retired: true
  record:
    hands: [3d 4s 7d 7s 7c 10c Jc Qh Qs Kd, Ac 2d 3c 4h 5h 5d 6s 6c 9h, 2s 3h 8s 8c 9d 10h Js Qc Kh, Ah 2c 3s 4d 5s 6d
        10d Qd Kc]
    stock: Jd Ad As 8d 5c 9c 7h 6h 8h 2h 10s Ks 4c 9s Jh
    moves: [discard 4s, draw, discard Jd, draw, discard 10h, draw, discard 2c, draw, discard Kd, draw, discard 4h, draw,
      discard 3h, draw, discard Kc, draw, discard 3d, draw, discard 3c, draw, discard Kh, draw, discard 4d, draw, lay
        7d 7s 7c, discard Ks, draw]
- id: coach-100-26
  ask: best-lay
  themes: [chot-an-toan]
  level: medium
  retired: true
  record:
    hands: [Ah 2d 4h 4d 4s 6s 7d 7s 8s 10c, As 2s 3s 4c 5s 6h 10h Qd Kd, Ad 3h 9d 9s 10d Jh Jc Kh Ks, Ac 2h 2c 5h 7c 9c
        Jd Js Kc]
    stock: 5c Qc Qs 8h 10s 8c Qh 6d 5d 6c 8d 9h 7h 3c 3d
    moves: [discard 10c, draw, discard 6h, draw, discard 3h, draw, discard Kc, draw, discard 7d, draw, discard Kd, eat,
      discard Ad, draw, discard 5h, draw, discard Qh, draw, discard 6d, draw, discard 5d, draw, discard Ac, draw, discard
        Ah, draw]
- id: coach-107-26
  ask: best-lay
  themes: [ha]
  level: easy
  retired: true
  record:
    hands: [4h 4d 5c 6c 7c 8d 9h 9s 10c Jh, Ad As 2d 3c 5d 6h 8h 9c 10s, 2h 3h 5s 9d 10h Js Qd Kh Kc, Ac 2c 3s 6s 7h 7d
        8s 8c Kd]
    stock: Jd Qs Ks 5h Ah 10d Jc 3d 4c 6d Qh Qc 2s 7s 4s
    moves: [discard 10c, draw, discard Jd, draw, discard 5s, draw, discard 3s, draw, discard 8d, draw, discard 10s, eat,
      discard Qd, draw, discard 10d, draw, discard Jc, draw, discard 5d, draw, discard 10h, draw, discard Ks, draw, discard
        Jh, draw]
- id: coach-145-31
  ask: best-lay
  themes: [chot-an-toan]
  level: medium
  retired: true
  record:
    hands: [3c 4h 4d 5h 5d 6s 7h Jd Jc Qc, Ad Ac 3d 5s 7c 8s 9h 10d 10s, As 3s 5c 8c 9c 10c Qh Qd Kh, 2d 4c 6h 6c 8h 9d
        10h Jh Kd]
    stock: Kc 2h 8d 9s Ks 7d Qs Js Ah 4s 6d 2c 7s 3h 2s
    moves: [discard 6s, draw, discard 9h, draw, discard 5c, eat, discard Kd, draw, discard 8d, draw, discard 5s, draw,
      discard 2h, draw, discard 7d, draw, discard 3c, draw, discard 7c, eat, discard Ks, draw, discard 2d, draw, discard
        Qc, draw, discard Kc, draw, lay 7c 8c 9c 10c, discard Kh, draw]
- id: coach-155-35
  ask: best-lay
  themes: [chot-an-toan]
  level: medium
  retired: true
  record:
    hands: [Ah 3s 5s 6h 8c 9c 10d Jc Kd Kc, 3h 4s 5d 6s 9h Js Qd Kh Ks, 2h 2c 3c 4h 5h 7h 7d Qh Qs, 2d 4d 5c 6c 7s 8s
        9s 10c Jd]
    stock: 9d 6d 8d 4c Jh 10s Ad 8h Qc Ac 10h 2s 7c 3d As
    moves: [discard 10d, draw, discard 5d, draw, discard 6d, draw, discard Jd, draw, discard 4c, draw, discard Qd, eat,
      discard 5h, draw, discard 10c, eat, discard 6h, draw, discard 3h, eat, discard 3c, draw, discard 8d, draw, discard
        Kd, eat, discard Jh, draw, discard 2c, draw, discard 10h, draw, lay 8c 9c 10c Jc Qc Kc, discard 3s, draw]
- id: coach-160-20
  ask: best-lay
  themes: [chot-an-toan]
  level: hard
  retired: true
  record:
    hands: [Ac 3c 7d 7s 8c 9d 9s 10h 10s Qd, Ad 2d 4d 4c 5c 8s 9h 10d Jd, 2s 2c 3h 5h 6d 7h Jc Qh Kd]
    stock: 6c Qc 5s 6h Ah 7c 2h 4h 3s Kh 8d
    moves: [discard 8c, draw, discard 9h, draw, discard Kd, draw, discard Qd, eat, discard 8s, draw, discard 6d, draw,
      discard 5s, draw, discard 4d, draw, discard 3h, draw, discard 4h, draw]
- id: coach-187-26
  ask: best-lay
  themes: [chot-an-toan]
  level: medium
  retired: true
  record:
    hands: [Ah 3s 4s 6h 6d 7s 8c 10h 10c Jh, Ad 2c 4c 5s 8s Jc Kh Kd Ks, As 2h 5d 9d 9c 10d 10s Qh Qc, 3d 3c 5h 6s 6c
        9s Jd Js Qs]
    stock: Ac 7h 7c 4h 9h 4d 8h 3h Qd Kc 8d 2s 2d 7d 5c
    moves: [discard 7s, draw, discard Jc, draw, discard 7h, draw, discard 5h, draw, discard Ah, eat, discard 8s, draw,
      discard 5d, draw, discard Qs, draw, discard 8h, draw, discard 5s, draw, discard 2h, draw, discard Kc, draw, discard
        8c, draw]
- id: coach-198-22
  ask: best-lay
  themes: [chot-an-toan]
  level: medium
  retired: true
  record:
    hands: [Ah 2d 4s 5h 6h 7d 7s 10s Qh Qs, 2h 2c 5s 5c 6c 9s 9c 10h Kh, As Ac 3h 3s 4d 4c 9d 10d Jc]
    stock: Qd 6s Kd 3c 8h 3d Jd 6d Qc Ks Jh
    moves: [discard 4s, draw, discard Kh, draw, discard Jc, draw, discard Kd, draw, discard Qd, draw, discard 6s, draw,
      discard Ah, draw, discard Jd, eat, discard Ac, draw, discard Qh, draw, discard Qc, draw]
- id: coach-263-24
  ask: best-lay
  themes: [chot-an-toan]
  level: medium
  retired: true
  record:
    hands: [2d 2s 3s 4h 4d 8h 8c 9s Jh Qd, Ah 3h 4s 5h 5s 9d 10d 10c Kh, Ad 3d 3c 5c 8s 9h Qh Qs Ks, 2c 4c 6h 6c 7h 7d
        9c Jc Kc]
    stock: 10s Js 5d Kd 6s 7c 10h Jd 7s As 6d 8d Qc 2h Ac
    moves: [discard Jh, draw, discard 9d, draw, discard 8s, draw, discard Kc, draw, discard 9s, draw, discard Kh, draw,
      discard Qh, draw, discard 10h, draw, discard 8h, draw, discard 5h, draw, discard 9h, draw, discard Jc, draw]
- id: coach-276-26
  ask: best-lay
  themes: [chot-an-toan]
  level: hard
  retired: true
  record:
    hands: [Ah 3h 3c 5c 6s 7d 8d 9d Jc Kd, Ac 3s 7c 8c 9h 9s 9c Js Qs, As 2s 4h 4s 4c 6c 7h 8h 10h, 2c 5h 5s 7s 10c Jd
        Qd Qc Kh]
    stock: Ks Ad 5d Qh 3d 8s 10d Jh 6d 10s 4d 2d Kc 2h 6h
    moves: [discard Kd, draw, discard 3s, eat, discard 10h, draw, discard 2c, draw, discard Jc, draw, discard Qh, draw,
      discard 3d, draw, discard Kh, draw, discard 6s, draw, discard Jh, draw, discard 6c, draw, discard 10c, draw, discard
        5c, draw]
- id: coach-478-30
  ask: best-lay
  themes: [chot-an-toan]
  level: medium
  retired: true
  record:
    hands: [4d 5h 5c 7s 8d 9d 10c Jd Js Ks, 2d 3h 3s 6h 6s 6c 7h Qs Kc, As Ac 2s 5d 5s 8h 8s Jc Kd, Ah 2c 3c 6d 7c 8c
        10s Jh Kh]
    stock: 9c 10d Qh Qd 3d 4h 7d Qc Ad 9s 10h 4c 4s 2h 9h
    moves: [discard 10c, draw, discard Kc, draw, discard Kd, draw, discard 6d, draw, discard 7s, draw, discard Qs, draw,
      discard Jc, draw, discard 10s, draw, discard 4d, eat, discard 9c, draw, discard 10d, draw, discard 9s, draw, discard
        10h, draw, lay 2d 3d 4d, lay 6h 6s 6c, discard 7h, draw]
- id: coach-559-22
  ask: best-lay
  themes: [chot-an-toan]
  level: medium
  retired: true
  record:
    hands: [3h 3d 5s 6s 7s 8d 9d Jc Qd Qc, As 2d 4h 4c 6h 7h 8h 10s Jh, 2s 2c 3s 5c 6c 9h Qs Kd Kc]
    stock: Js 7c 10d 10h 8c Qh 5d Jd Ac Ad 9c
    moves: [discard Jc, draw, discard 2d, eat, discard Qs, eat, discard 8d, draw, discard As, draw, discard 9h, draw,
      discard 9d, draw, discard Jh, draw, discard Qh, draw, discard 10h, draw, discard Js, draw]
- id: coach-603-38
  ask: best-lay
  themes: [chot-an-toan]
  level: medium
  retired: true
  record:
    hands: [2h 3s 5d 5s 6d 6s 6c 7s Qc Ks, 2d 2s 3h 3d 3c 4s 7d 10h 10c, Ac 4h 5c 6h 8d 10d Js Kh Kd, Ah As 4d 5h 7c 10s
        Jh Qh Kc]
    stock: Qs 9s 2c 9h 9c 4c 8s Qd 9d Ad 7h 8c Jc 8h Jd
    moves: [discard Qc, draw, discard 7d, draw, discard 5c, draw, discard Kc, draw, discard Ks, draw, discard Qs, draw,
      discard Ac, eat, discard 10s, draw, discard 9h, draw, discard Qd, draw, discard Kd, draw, discard 7c, draw, discard
        6c, draw, lay 8c 9c 10c, lay 3h 3d 3c, discard 10h, draw, lay 8d 9d 10d, send Jc to 8c, discard Kh, eat, lay Jh
        Qh Kh, lay Ah Ad As Ac, discard 5h, eat]
- id: coach-674-40
  ask: best-lay
  themes: [chot-an-toan]
  level: medium
  retired: true
  record:
    hands: [Ac 4d 5h 7c 8s 10d Jd Qc Kh Ks, As 3d 5c 6h 8c 9h 9c Js Kc, 2d 5d 6c 7d 7s 8h 9d 9s 10c, 3h 6d 6s 8d Jh Jc
        Qd Qs Kd]
    stock: 10s 10h 3c 7h 2s 2h Qh Ad 3s Ah 4h 2c 4c 4s 5s
    moves: [discard Qc, draw, discard Kc, draw, discard 6c, eat, discard 8d, draw, discard 8s, draw, discard 5c, draw,
      discard 10c, draw, discard Kd, eat, discard 7c, eat, discard 3d, draw, discard Qh, eat, discard Jc, draw, discard
        5h, eat, discard 9h, eat, discard 10h, draw, discard Jh, draw, discard 4d, draw, discard As, draw, lay 2d 2s 2c,
      lay 9h 9d 9s, discard 8h, draw]
- id: coach-707-20
  ask: best-lay
  themes: [chot-an-toan]
  level: medium
  retired: true
  record:
    hands: [2h 2d 4h 5h 5d 6c 7c Qh Kd Ks, Ad 2s 4s 4c 6d 8h 8d 8s Qc, Ah 2c 3s 5s 9s 9c Jh Jc Kc]
    stock: 10s 7d Js 7h 6s Qs Kh 9h 8c 10c 5c
    moves: [discard Qh, draw, discard 10s, draw, discard 7d, draw, discard 7c, draw, discard 7h, draw, discard 2c, eat,
      discard 6c, draw, discard 6d, draw, discard Ah, draw, discard Ks, draw]
- id: coach-656-19
  ask: eat-or-draw
  themes: [an-hay-boc]
  level: hard
  retired: true
  record:
    hands: [Ad Ac 3d 5d 6s 8h 8s 9h 9d Kd, Ah As 2h 3c 4h 4c 10h 10d 10s, 2s 4s 5h 7s 9c 10c Jd Js Jc, 5s 5c 6h 6c 7d
        7c 8d 8c Qh]
    stock: 7h 3s 4d Qd 3h Qc Jh 9s 2c Kc Kh 2d Ks Qs 6d
    moves: [discard Kd, draw, discard 7h, draw, discard 5h, eat, discard Qh, draw, discard 9d, draw, discard Qd, draw,
      discard 7s, eat, discard 8c, eat, discard 9h, draw, discard Qc]
- id: coach-848-15
  ask: eat-or-draw
  themes: [an-hay-boc]
  level: hard
  retired: true
  record:
    hands: [Ah 4c 8s 10h 10s 10c Jd Js Qc Kd, Ac 2c 3h 4h 4s 5s Qd Qs Kc, 3d 3s 4d 7d 8h 8c 9h 9s Ks, As 2s 3c 5h 7h 7s
        7c 9c Jh]
    stock: 5d 2h Jc 9d 2d Qh Kh Ad 6h 6d 6s 10d 6c 5c 8d
    moves: [discard 4c, eat, discard Kc, draw, discard Ks, draw, discard 5h, draw, discard 8s, draw, discard 9d, eat,
      discard 7d, eat, discard 9c]
- id: coach-850-23
  ask: eat-or-draw
  themes: [an-hay-boc]
  level: hard
  retired: true
  record:
    hands: [2h 2s 3d 3s 4s 5h 6c 9h 9s Js, 3c 4h 8s 8c Jc Qs Kh Kd Kc, 2c 3h 4d 5c 7s 9c 10h 10c Qd, Ah Ad As 6s 7h 7c
        10d Jh Qc]
    stock: 8h 2d 6h 9d 4c 5s Ac 5d Jd Ks 7d 6d 10s Qh 8d
    moves: [discard 6c, draw, discard Qs, draw, discard 7s, eat, discard Qc, draw, discard 3d, draw, discard Jc, eat,
      discard Qd, draw, discard Jh, draw, discard 2h, draw, discard 9d, draw, discard 10h, draw, discard 6s]
- id: coach-925-15
  ask: eat-or-draw
  themes: [an-hay-boc]
  level: hard
  retired: true
  record:
    hands: [2h 4s 4c 5s 7s 8d 9d Qh Qs Kh, Ah Ac 2d 3d 4h 5c 6s 7h Jd, 2s 3h 3c 5d 6d 8h 8s 9s 10h]
    stock: 2c 9c Jh Qd 9h 10d 5h 6h Kd 4d 7c
    moves: [discard 2h, draw, discard Jd, draw, discard 10h, draw, discard Qs, draw, discard Qd, draw, discard 2s, draw,
      discard 7s, draw, discard 7h]
- id: coach-72-16
  ask: safest-chot
  themes: [chot-an-toan]
  level: hard
  retired: true
  record:
    hands: [2d 4d 5c 6c 7s 9c 10c Jh Jd Ks, As Ac 2s 3s 6d 7h 8d 8s Qh, 2c 3h 4c 8h 9s 10h 10s Js Qc]
    stock: 5h 10d Kc Kd 8c 3c 4s 9d 4h Ah 2h
    moves: [discard Ks, draw, discard Qh, draw, discard 3h, draw, discard Kc, draw, discard Kd, draw, discard Qc, draw,
      discard 7s, draw, discard Ac, draw]
- id: coach-223-26
  ask: safest-chot
  themes: [chot-an-toan]
  level: medium
  retired: true
  record:
    hands: [3s 3c 5d 7d 8h 8d 9d 10h Kd Kc, Ad 2s 2c 4d 5s 5c 8c 9s Qs, 4h 6s 6c 7h 7s 9c Jh Js Kh, As Ac 2h 3d 7c 8s
        10s 10c Ks]
    stock: 5h Qh Jc 6h Qd 10d Ah Qc 6d Jd 4s 3h 2d 4c 9h
    moves: [discard 5d, eat, discard 9s, draw, discard 9c, draw, discard 7c, draw, discard 10h, draw, discard 8c, draw,
      discard Qd, draw, discard 8s, eat, discard 9d, draw, discard Qs, draw, discard Qc, draw, discard Qh, draw, discard
        7d, draw]
- id: coach-293-28
  ask: safest-chot
  themes: [chot-an-toan]
  level: medium
  retired: true
  record:
    hands: [Ac 2h 4c 5s 6d 7c 8c 9h 9s 9c, 3h 3d 3s 3c 6h 7h 7d 8d Qs, Ah As 5h 6c 10d Jc Kh Kd Kc, 4h 4d 5d 8h 8s 10c
        Jh Jd Qd]
    stock: 9d 6s Ad Ks 2s Qc 5c 10s 10h 2d 4s 2c Js 7s Qh
    moves: [discard 6d, eat, discard Qs, draw, discard Jc, eat, discard 10c, eat, discard 5s, draw, discard 7h, draw,
      discard 6c, draw, discard Qd, draw, discard 4c, draw, discard Qc, draw, discard 10d, draw, discard Ks, draw, discard
        9s, draw, discard 2d, draw]
- id: coach-343-24
  ask: safest-chot
  themes: [chot-an-toan]
  level: medium
  retired: true
  record:
    hands: [2d 3h 4h 8c 9c 10h Jh Qh Qc Kd, Ad Ac 3d 5d 7c 10s Js Qd Ks, 2c 3s 6h 6d 6c 8d 9h 9s Jd, 4d 5h 6s 7h 7s 8h
        10d 10c Jc]
    stock: As 4c 4s Kc 3c 5s Kh 8s 2s Qs Ah 9d 5c 7d 2h
    moves: [discard Kd, draw, discard Qd, draw, discard 3s, draw, discard Jc, draw, discard Kc, draw, discard 7c, draw,
      discard Jd, draw, discard Kh, eat, discard Qc, draw, discard Ks, draw, discard 8d, draw, discard Qs, draw]
- id: coach-394-24
  ask: safest-chot
  themes: [chot-an-toan]
  level: medium
  retired: true
  record:
    hands: [2h 3c 4s 4c 5h 5s 6s 8c 9c Kc, Ad As 2d 7d 8h 9s 10s 10c Qs, 2c 6d 6c 8d 8s 10h 10d Jh Jd, Ac 3h 3d 3s 7h
        7s 9h Jc Kh]
    stock: 5c Qc 6h Ks Js 9d 7c Kd Ah 4h Qd 4d 2s 5d Qh
    moves: [discard Kc, draw, discard 8h, eat, discard 2c, draw, discard 9h, draw, discard 2h, draw, discard Ks, draw,
      discard 10d, draw, discard Kh, draw, discard 6h, draw, discard Kd, draw, discard 10h, draw, discard 9d, draw]
- id: coach-408-22
  ask: safest-chot
  themes: [chot-an-toan]
  level: medium
  retired: true
  record:
    hands: [Ah 3s 4d 5h 5s 6d 8d 8s 10h Kh, As Ac 3d 3c 6c 9s 9c Qs Kc, 4h 4c 5c 6h 7c 10c Jh Qh Ks, Ad 2d 2s 2c 5d 6s
        7d 9h Qc]
    stock: 7h 10d 8h Js 3h Jc 8c Jd 4s Qd 2h 7s 9d Kd 10s
    moves: [discard 10h, draw, discard Kc, draw, discard Ks, draw, discard Qc, draw, discard Js, draw, discard Qs, draw,
      discard Qh, draw, discard Ad, draw, discard Kh, draw, discard 7h, draw, discard Qd, draw]
- id: coach-115-30
  ask: safest-chot
  themes: [chot-an-toan]
  level: medium
  retired: true
  record:
    hands: [Ah 3h 4c 7h 8d 10h Jc Qh Kh Kd, Ac 4s 6d 6s 7d 9d 10s 10c Jh, 2d 2s 3s 4d 5h 6c 8h 8s Qs, 4h 5s 7s 7c 8c 9c
        Jd Qc Kc]
    stock: 2c Ks 2h Js Qd 9h 10d Ad 9s 3d 3c As 5c 6h 5d
    moves: [discard Jc, draw, discard Jh, draw, discard 6c, eat, discard 4h, draw, discard 8d, eat, discard 10c, draw,
      discard 5h, draw, discard Kc, eat, discard 7h, draw, discard 10s, eat, discard 8s, draw, discard Qc, draw, discard
        4c, draw, discard 6s, draw, discard 8h, draw]
- id: coach-123-20
  ask: safest-chot
  themes: [chot-an-toan]
  level: medium
  retired: true
  record:
    hands: [As Ac 2d 3d 3c 4d 8d Jh Jc Qd, Ad 3h 4s 7h 7s 10d 10c Jd Ks, 2h 2s 3s 5s 9h 9c 10h Qh Kd]
    stock: 5h 6d 6s 5d 8s 2c 6c 7c 5c Ah 9d
    moves: [discard 8d, draw, discard Ks, draw, discard 6d, draw, discard Qd, eat, discard 10c, draw, discard Qh, draw,
      discard 8s, draw, discard 4s, eat, discard Kd, draw, discard 6s, draw]
- id: coach-305-24
  ask: safest-chot
  themes: [chot-an-toan]
  level: medium
  retired: true
  record:
    hands: [2c 3c 4s 6d 6c 7h 9s Kh Kd Kc, 3h 3d 4h 4c 5d 8h 10c Qd Ks, As 5s 5c 7d 7s 8s 9c 10d Qs, Ad 6s 7c 9h 9d 10h
        10s Jc Qc]
    stock: Js 4d 2h 2d Jd Qh Jh 5h Ah 6h 8c 3s 8d Ac 2s
    moves: [discard 9s, draw, discard 10c, draw, discard Qs, draw, discard 7c, draw, discard 7h, draw, discard Ks, draw,
      discard Qh, draw, discard 10s, draw, discard 5h, eat, discard 8h, draw, discard 10d, draw, discard 9d, draw]
