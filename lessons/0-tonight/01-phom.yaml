phom: 1
lesson: tonight-phom
title: {vi: "Cầm bài lên", en: "Pick up your cards"}
learnt:
  vi: "Gom phỏm, giữ cạ, đánh rác to."
  en: "Make phỏm, keep cạ, and discard high rác."
earlier_questions: [three-sevens, all-red, in-a-hand, spot-the-ca, rac, top-of-the-suit]
steps:
  - id: groups
    teaches: [phom, ca]
    say:
      vi: "Chơi phỏm là gom bài thành từng phỏm: ba, bốn cây cùng số, hoặc từ ba cây cùng chất liền nhau. Hai cây chỉ thiếu một cây nữa là thành phỏm thì gọi là cạ, như 5♥ 6♥, 5♥ 7♥ hay đôi 2."
      en: "You collect groups, each called a phỏm: three or four of a rank, or three or more of a suit in a row. Two cards that need one more to be a phỏm are a cạ: 5♥ 6♥, or 5♥ 7♥, or a pair."
    show: {hand: 9s 9d 9c Ac 2c 3c 5h 6h}

  - id: first-turns
    teaches: [rac, noc, boc]
    play:
      only_script: true
      learner: 0
      hands:
        - 2d 2c 4s 5h 6h 9d 9s 9c Qd Ks
        - As Ac 2s 3c 4h 5s 6d 7d Kh
        - Ah 2h 3s 4c 5c 9h 10d Jc Qc
      stock: 6c 10s 7h 8c 3d 10c 5d Ad 8d 7s 10h
      moves:
        - move: discard Ks
          say:
            vi: "Chồng bài úp là nọc. Bạn đi đầu nên có mười cây. Cây ngoài phỏm là rác, cuối ván số nào tính bấy nhiêu điểm: A 1, J 11, Q 12, K 13. Đánh K♠ đi: bấm Enter, hoặc gõ “K bích” (♥ cơ, ♦ rô, ♠ bích, ♣ tép)."
            en: "The face-down pile is the nọc. You open, with ten cards. Those in no phỏm are rác, and cost their number in points: A 1, J 11, Q 12, K 13. Discard K♠: press Enter, or type Ks (h ♥, d ♦, s ♠, c ♣)."
        - draw
        - discard Kh
        - draw
        - discard Jc
        - move: draw
          say:
            vi: "Từ giờ mỗi lượt lấy một cây, đánh một cây. Bốc ở nọc đi."
            en: "From now on, a turn is: take one card, discard one. Draw (bốc) from the nọc."
        - move: discard Qd
          say:
            vi: "7♥ biến cạ thành phỏm. Giữ cạ còn lại, đánh cây rác to nhất."
            en: "7♥ turns your cạ into a phỏm. Keep your other cạ, and discard your highest rác."
    then:
      vi: "Mỗi nhà, tức mỗi người, chỉ có chừng bốn lượt, nên bỏ rác to trước. Quên từ nào thì cứ gõ từ ấy."
      en: "Each player gets only about four turns, so high rác goes first. If you forget a word, type it."

  - id: count-rac
    say:
      vi: "Ai ít điểm nhất thì thắng. Để ý: át chỉ đứng trước 2, không nối với K."
      en: "The fewest points win. Careful: the ace goes only below the 2."
    ask: points
    hand: 4d 5d 6d Qs Ks As
    expect: 26
