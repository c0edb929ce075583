# The game's words, in the order that a learner meets them. “sounds” follows the northern accent.
# “means” and “caption” follow the house rules, as clauses.py describes.
terms:
  - id: ta-la
    name: "tá lả"
    english: "the game"
    also: ["đánh phỏm"]
    finds: ["the game of phỏm", "game", "trò chơi", "chơi phỏm", "bài phỏm", "phỏm tá lả", "bài tá lả", "tala", "vietnamese rummy"]
    everyday: true
    sounds: "tah (rising) lah (dipping)"
    means:
      vi: "Tên khác của trò Phỏm, chơi từ 2 đến 4 người. Mỗi lượt lấy một cây, đánh một cây, cố ghép bài thành phỏm. Ai ù thì thắng ngay; không ai ù thì trong các nhà có phỏm, nhà ít điểm nhất thắng."
      en: "The other name of Phỏm, a game for 2 to 4. Each turn you take a card and discard one, building groups called phỏm. An ù wins at once; failing that, the fewest points win among those who laid a phỏm."
    example: [4h 5h 6h, 9s 9d 9c, Ad 2s Kc]
    caption:
      vi: "Chín cây trên tay: hai phỏm và ba cây rác."
      en: "A hand of nine: two phỏm and three loose cards."

  - id: bo-bai
    name: "bộ bài"
    english: "deck"
    also: ["cỗ bài", "tú lơ khơ"]
    finds: ["pack", "bài", "bài tây", "joker", "bộ bài tây", "bài 52 lá"]
    everyday: true
    sounds: "boh (low, cut short) bye (falling)"
    means:
      vi: "Bộ 52 cây, bỏ phăng teo. Có bốn chất, mỗi chất 13 cây, từ nhỏ đến lớn là A, 2 đến 10, J, Q, K."
      en: "The usual 52 cards, without jokers. Each of the four suits has 13 ranks, from low to high A, 2 to 10, J, Q, K."
    example: [Ah 2h 3h, 10h Jh Qh Kh]
    caption:
      vi: "Đầu nhỏ và đầu lớn của một chất."
      en: "The low end and the high end of a suit."

  - id: cay
    name: "cây"
    english: "card"
    also: ["quân", "lá", "con"]
    finds: ["cards", "cây bài", "quân bài", "lá bài", "con bài"]
    everyday: true
    sounds: "kay (level)"
    means:
      vi: "Một lá bài. Gọi cây, quân, lá hay con đều được. Tên cây đọc số trước, chất sau."
      en: "A playing card. You will hear cây, quân, lá and con, and they all mean the same. A card is named by its rank and then its suit."
    example: [7h, 10s]
    caption:
      vi: "Cây bảy cơ và cây mười bích."
      en: "At the table these are “bảy cơ” and “mười bích”."

  - id: chat
    name: "chất"
    english: "suit"
    finds: ["suits", "nước", "chất bài", "đồng chất", "cùng chất"]
    ordinary: true
    sounds: "chut (sharply rising)"
    means:
      vi: "Bộ bài có bốn chất: cơ ♥, rô ♦, bích ♠ và tép ♣. Trong Phỏm không chất nào to hơn chất nào; chất chỉ dùng để xét các cây có nối được thành phỏm dọc không."
      en: "There are four suits: cơ ♥, rô ♦, bích ♠ and tép ♣. None outranks another in Phỏm. A suit matters only because the cards of a run must share one."
    example: [8h, 8d, 8s, 8c]
    caption:
      vi: "Lần lượt là cơ, rô, bích, tép."
      en: "In order: cơ, rô, bích, tép."

  - id: co
    name: "cơ"
    english: "hearts"
    finds: ["heart", "♥"]
    ordinary: true
    sounds: "kuh (level, long)"
    means:
      vi: "Chất ♥, màu đỏ. Khi gõ tên cây có thể viết tắt là h."
      en: "The suit ♥, which is red. When you type a card, its letter is h."
    example: [3h 8h Qh]
    caption:
      vi: "Ba cơ, tám cơ và Q cơ."
      en: "Three hearts: type them as 3h, 8h and Qh."

  - id: ro
    name: "rô"
    english: "diamonds"
    finds: ["diamond", "♦"]
    ordinary: true
    sounds: "zoh (level)"
    means:
      vi: "Chất ♦, màu đỏ. Rô và cơ cùng màu nhưng khác chất nên không nối dọc với nhau được. Khi gõ tên cây có thể viết tắt là d."
      en: "The suit ♦, which is red. It shares a colour with hearts, but the two never mix in a run. When you type a card, its letter is d."
    example: [3d 8d Qd]
    caption:
      vi: "Ba rô, tám rô và Q rô."
      en: "Three diamonds: type them as 3d, 8d and Qd."

  - id: bich
    name: "bích"
    english: "spades"
    finds: ["spade", "♠"]
    ordinary: true
    sounds: "bik (sharply rising)"
    means:
      vi: "Chất ♠, màu đen. Khi gõ tên cây có thể viết tắt là s."
      en: "The suit ♠, which is black. When you type a card, its letter is s."
    example: [3s 8s Qs]
    caption:
      vi: "Ba bích, tám bích và Q bích."
      en: "Three spades: type them as 3s, 8s and Qs."

  - id: tep
    name: "tép"
    english: "clubs"
    also: ["chuồn", "nhép"]
    finds: ["club", "♣"]
    ordinary: true
    sounds: "tep (sharply rising)"
    means:
      vi: "Chất ♣, màu đen. Tép và bích cùng màu nhưng khác chất nên không nối dọc với nhau được. Khi gõ tên cây có thể viết tắt là c."
      en: "The suit ♣, which is black. It shares a colour with spades, but the two never mix in a run. When you type a card, its letter is c."
    example: [3c 8c Qc]
    caption:
      vi: "Ba tép, tám tép và Q tép."
      en: "Three clubs: type them as 3c, 8c and Qc."

  - id: at
    name: "át"
    english: "ace"
    also: ["xì"]
    finds: ["aces", "con xì"]
    ordinary: true
    sounds: "aht (sharply rising)"
    means:
      vi: "Cây A, nhỏ nhất bộ, tính 1 điểm. Át chỉ đứng trước cây 2, không bao giờ nối với K."
      en: "The A, the lowest card, worth 1 point. It stands below the 2 and never next to the king."
    example: [As 2s 3s, Qh Kh Ah]
    caption:
      vi: "A-2-3 là phỏm, còn Q-K-A thì không."
      en: "A-2-3 is a phỏm; Q-K-A is not."

  - id: boi
    name: "bồi"
    english: "jack"
    finds: ["jacks", "knave"]
    ordinary: true
    sounds: "boy (falling)"
    means:
      vi: "Cây J, đứng giữa 10 và Q. Nếu là rác thì tính 11 điểm."
      en: "The J, between the 10 and the queen. Outside a phỏm it counts 11 points."
    example: [10d Jd Qd]
    caption:
      vi: "Bồi rô nằm giữa một phỏm dọc."
      en: "The jack of diamonds in the middle of a run."

  - id: dam
    name: "đầm"
    english: "queen"
    finds: ["queens"]
    ordinary: true
    sounds: "dum (falling)"
    means:
      vi: "Cây Q, đứng giữa J và K. Nếu là rác thì tính 12 điểm."
      en: "The Q, between the jack and the king. Outside a phỏm it counts 12 points."
    example: [Qh Qs Qc]
    caption:
      vi: "Phỏm ba cây đầm."
      en: "A phỏm of three queens."

  - id: gia
    name: "già"
    english: "king"
    finds: ["kings"]
    ordinary: true
    sounds: "zah (falling)"
    means:
      vi: "Cây K, to nhất bộ. Nếu là rác thì tính 13 điểm. Phỏm dọc lên đến K là hết, không vòng sang át."
      en: "The K, the highest card. Outside a phỏm it counts 13 points. A run stops at the king and does not go on to the ace."
    example: [Jc Qc Kc]
    caption:
      vi: "Phỏm này chỉ nối thêm được 10♣."
      en: "This run can grow only downwards, with 10♣."

  - id: phom
    name: "phỏm"
    english: "meld"
    finds: ["melds", "bộ", "melded", "combination"]
    sounds: "fom (dipping, then rising a little)"
    means:
      vi: "Một bộ từ ba cây trở lên: hoặc cùng số, hoặc cùng chất và liền nhau. Cây trong phỏm không tính điểm, và mỗi cây chỉ nằm trong một phỏm. Phỏm cũng là tên trò chơi, còn gọi là tá lả."
      en: "Three or more cards that are all of one rank, or of one suit and in sequence. They count no points, and a card can be in only one phỏm. Phỏm is also the name of the game, otherwise called tá lả."
    example: [7h 7s 7c, 9d 10d Jd Qd]
    caption:
      vi: "Một phỏm ngang và một phỏm dọc."
      en: "A phỏm ngang and a phỏm dọc."

  - id: phom-ngang
    name: "phỏm ngang"
    english: "set"
    also: ["sám"]
    finds: ["ngang", "sám cô", "tứ quý", "three of a kind", "four of a kind", "group", "phỏm sáp", "sáp", "bộ ba", "bộ tứ", "phỏm cùng số", "triple", "triplet", "trips", "book", "quad", "quads"]
    sounds: "fom (dipping) ngahng (level; ng as in singer)"
    means:
      vi: "Phỏm gồm ba hoặc bốn cây cùng số. Bộ ba cây còn gọi là sám, đủ bốn cây là tứ quý."
      en: "A phỏm of three or four cards of one rank. Three of a rank are also called sám, and all four tứ quý."
    example: [5h 5d 5s, Kh Kd Ks Kc]
    caption:
      vi: "Ba cây hay bốn cây cũng đều là một phỏm."
      en: "Three cards or four, each group is one phỏm."

  - id: phom-doc
    name: "phỏm dọc"
    english: "run"
    also: ["dây", "sảnh"]
    finds: ["dọc", "sequence", "straight", "phỏm dây", "phỏm sảnh", "phỏm thông", "thông", "phỏm cùng chất", "straight flush", "runs"]
    sounds: "fom (dipping) zowk (low, cut short)"
    means:
      vi: "Phỏm gồm từ ba cây trở lên, cùng chất và liền nhau. Át chỉ đứng trước 2, nên Q-K-A và K-A-2 không phải phỏm."
      en: "A phỏm of three or more cards of one suit in sequence. The ace goes only below the 2, so neither Q-K-A nor K-A-2 counts."
    example: [Ac 2c 3c, 8h 9h 10h Jh Qh]
    caption:
      vi: "Một phỏm dọc ba cây và một phỏm dọc năm cây."
      en: "A run of three and a run of five."

  - id: ca
    name: "cạ"
    english: "near-meld"
    finds: ["cạ ngang", "cạ dọc", "pair", "partial meld", "cạ liền", "đôi", "phỏm chờ", "chờ", "cạ chờ", "chờ phỏm", "cạ đôi", "cạ dây", "cạ sáp", "cạ hai đầu", "cạ kép", "waiting pair", "incomplete meld", "near meld"]
    sounds: "kah (low, cut short)"
    means:
      vi: "Hai cây chỉ thiếu một cây nữa là thành phỏm: cùng số (cạ ngang), hoặc cùng chất mà liền nhau hay cách nhau một số (cạ dọc). K-A và Q-A không phải cạ. Chưa thành phỏm thì cạ vẫn là rác."
      en: "Two cards that are one card short of a phỏm: of one rank (cạ ngang), or of one suit and either touching or with one rank between them (cạ dọc). K-A and Q-A are not cạ. Until it is completed, a cạ is still rác."
    example: [4h 4s, 8d 9d, Jc Kc]
    caption:
      vi: "Lần lượt chờ 4♦ hoặc 4♣; 7♦ hoặc 10♦; Q♣."
      en: "They wait for 4♦ or 4♣; for 7♦ or 10♦; and for Q♣."

  - id: lot-khe
    name: "lọt khe"
    english: "gap cạ"
    also: ["cạ lọt khe", "cạ khe"]
    finds: ["khe", "gap", "gutshot", "inside draw", "cạ cách", "cạ hở", "chờ khe", "inside straight"]
    sounds: "lot (low, cut short) kheh (level; kh as in loch)"
    means:
      vi: "Cạ gồm hai cây cùng chất cách nhau một số. Cả bộ bài chỉ có đúng một cây lọt vào giữa, nên cạ này khó thành phỏm."
      en: "A cạ of one suit with a single rank missing between its cards. Only one card in the deck fills the gap, so it is hard to complete."
    example: [5s 7s]
    caption:
      vi: "Chỉ chờ được mỗi 6♠."
      en: "Only 6♠ will do."

  - id: nhieu-ca
    name: "có 2 cạ"
    english: "makes 2 cạ"
    finds: ["có hai cạ", "makes two cạ", "nhiều cạ", "cạ chung cây", "overlapping cạ", "có 2 cạ chết", "makes 2 dead cạ", "có 3 cạ", "makes 3 cạ", "có 3 cạ chết", "makes 3 dead cạ", "có 4 cạ", "makes 4 cạ", "có 4 cạ chết", "makes 4 dead cạ", "có 5 cạ", "makes 5 cạ", "có 5 cạ chết", "makes 5 dead cạ", "có 6 cạ", "makes 6 cạ", "có 6 cạ chết", "makes 6 dead cạ", "có 7 cạ", "makes 7 cạ", "có 7 cạ chết", "makes 7 dead cạ", "có 8 cạ", "makes 8 cạ", "có 8 cạ chết", "makes 8 dead cạ", "có 9 cạ", "makes 9 cạ", "có 9 cạ chết", "makes 9 dead cạ"]
    ordinary: true
    sounds: "kaw (rising) high (level) kah (low, cut short)"
    means:
      vi: "Nhãn ghi cho một nhóm cây trên tay. Các cạ có chung cây được xếp liền nhau, và con số cho biết nhóm ấy ghép ra mấy cạ. Nhóm này chưa phải phỏm, vẫn là rác. “Có 2 cạ chết” cũng vậy, nhưng cạ nào cũng hết cây chờ."
      en: "A label on a group of cards in your hand. Cạ that share a card are shown together, and the number says how many cạ the group makes. It is no phỏm, and is still rác. “Makes 2 dead cạ” is the same, but with nothing left to wait for."
    example: [8s 8d 10d]
    caption:
      vi: "Ba cây, hai cạ: 8♠ 8♦ và 8♦ 10♦."
      en: "Three cards and two cạ: 8♠ 8♦, and 8♦ 10♦."

  - id: rac
    name: "rác"
    english: "loose cards"
    also: ["bài rác", "cây rác"]
    finds: ["deadwood", "loose card", "trash", "bài lẻ", "quân rác", "junk", "junk card", "junk cards", "lá rác", "lá lẻ", "cây lẻ", "quân lẻ", "bài thừa", "trash card", "trash cards", "garbage", "unmatched cards", "unmelded cards", "stray card", "the rest"]
    sounds: "zahk (sharply rising)"
    means:
      vi: "Những cây không nằm trong phỏm nào, kể cả cạ. Hết ván, rác còn trên tay bị tính điểm."
      en: "The cards that are in no phỏm, cạ included. The rác still in your hand at the end makes up your points."
    example: [3h 4h 5h, 9s 9d, Kc]
    caption:
      vi: "Rác là 9♠, 9♦ và K♣: đôi 9 mới chỉ là cạ."
      en: "9♠, 9♦ and K♣ are rác: the nines are only a cạ."

  - id: diem
    name: "điểm"
    english: "points"
    finds: ["tính điểm", "point", "count", "đếm điểm", "so điểm", "điểm rác", "điểm số"]
    ordinary: true
    sounds: "dee-um (dipping)"
    means:
      vi: "Tổng các cây rác: át 1, J 11, Q 12, K 13, các cây khác tính theo số. Càng ít càng tốt. Điểm dùng để xếp hạng khi không ai ù."
      en: "The sum of your rác: A is 1, J 11, Q 12, K 13, and the rest count their number. Fewer is better. Points rank the players when nobody goes ù."
    example: [6h 6d 6c, As 4d Qc]
    caption:
      vi: "Phỏm không tính; rác là 1 + 4 + 12 = 17 điểm."
      en: "The phỏm counts nothing; the rác is 1 + 4 + 12 = 17 points."

  - id: van
    name: "ván"
    english: "hand"
    also: ["ván bài"]
    finds: ["round", "ván chơi", "ván đấu"]
    everyday: true
    sounds: "vahn (rising)"
    means:
      vi: "Một lần chơi, từ lúc chia bài đến lúc có người ù hoặc đếm điểm. Ai thắng thì ván sau đi đầu; riêng ván có ăn láo thì ván sau vẫn người cũ đi đầu."
      en: "One hand of the game, from the deal to an ù or the count of points. Its winner opens the next; after ăn láo, the same player opens again."
    example: [8s 9s 10s, Jh Jd Jc, Ah 2d 4c]
    caption:
      vi: "Hết ván: hạ được hai phỏm, còn 7 điểm."
      en: "The end of a hand: two phỏm laid, and 7 points left."

  - id: nha
    name: "nhà"
    english: "player"
    finds: ["người chơi", "players", "nhà đối diện", "player opposite"]
    everyday: true
    sounds: "nyah (falling)"
    means:
      vi: "Một người chơi trong bàn. Bàn bốn nhà thì ngoài bạn có cửa trên, cửa dưới và nhà đối diện."
      en: "A player; the word means “house”. At a table of four, the others are your cửa trên, your cửa dưới and the player opposite, nhà đối diện."
    example: [Qd, Qh Qc]
    caption:
      vi: "Nhà đối diện đánh Q♦ thì bạn có Q♥ Q♣ cũng không được ăn."
      en: "If the player opposite throws Q♦, your Q♥ Q♣ may not eat it."

  - id: chia-bai
    name: "chia bài"
    english: "deal"
    also: ["chia"]
    finds: ["dealing", "opener", "đi đầu", "người đi đầu", "cái", "nhà cái", "cầm cái", "người chia", "xào bài", "xáo bài", "tráo bài", "trộn bài", "dealer", "shuffle", "first player"]
    ordinary: true
    sounds: "chee-uh (level) bye (falling)"
    means:
      vi: "Người đi đầu được chia 10 cây, các nhà khác mỗi nhà 9 cây, rồi đếm nọc để giữa bàn. Lượt đầu tiên, người đi đầu chỉ đánh chứ không lấy bài."
      en: "The opener is dealt 10 cards and everybody else 9, and the nọc is counted out. The opener's first turn is a discard, with no card taken."
    example: [2h 3h 4h, 7s 7d, 9c 10c, As Jh Kd]
    caption:
      vi: "Mười cây: nhà này đi đầu."
      en: "Ten cards: this player opens."

  - id: noc
    name: "nọc"
    english: "stock"
    also: ["bài nọc"]
    finds: ["draw pile", "stockpile", "pile", "chồng nọc", "bài úp", "draw deck", "talon", "stock pile"]
    sounds: "nowk (low, cut short)"
    means:
      - vi: "Chồng bài úp giữa bàn để bốc. Bàn 4 người nọc có 15 cây, 3 người 11 cây, 2 người 7 cây; bàn dưới 4 người thì bài thừa để úp riêng."
        en: "The face-down pile that you draw from: 15 cards for four players, 11 for three, 7 for two. Any other cards are set aside unseen."
      - unless: fixed_turns
        vi: "Chỉ bốc mới làm nọc vơi, và nhìn nọc là biết sắp đến chốt, đến hạ hay chưa."
        en: "Only a draw shrinks it, and its size tells you when the chốt and the laying come."
      - when: fixed_turns
        vi: "Bàn này chơi đúng bốn lượt, nên mỗi lần có người ăn là cuối ván nọc thừa một cây."
        en: "This table plays exactly four turns, so each eat leaves one card over at the end."
    example: [Qd 3s 8h 5c Ah 10s 6d]
    caption:
      vi: "Nọc bảy cây của bàn hai người, nếu lật lên xem."
      en: "A nọc for two players, shown face up."

  - id: luot
    name: "lượt"
    english: "turn"
    also: ["lượt chơi"]
    finds: ["turns", "vòng", "vòng đánh", "lượt đánh", "lượt đi"]
    everyday: true
    sounds: "luh-ut (low, cut short)"
    means:
      vi: "Đến lượt, bạn lấy một cây bằng cách bốc hoặc ăn, rồi đánh một cây. Lượt đi ngược chiều kim đồng hồ."
      en: "On your turn you take one card, by drawing or eating, and then discard one. Turns go counter-clockwise."
    example: [5d 6d 7d, Ks]
    caption:
      vi: "Bốc được 7♦ vào cạ 5♦ 6♦, rồi đánh K♠: xong một lượt."
      en: "Draw 7♦ to 5♦ 6♦, then discard K♠: that is one turn."

  - id: cua-tren
    name: "cửa trên"
    english: "previous player"
    also: ["nhà trên", "tay trên"]
    finds: ["player before", "upper seat", "left", "người trên", "người đánh trước", "cánh trên"]
    sounds: "kuh-uh (dipping) chen (level)"
    means:
      vi: "Người đi ngay trước bạn, ngồi bên tay trái. Bạn chỉ được ăn cây do người này vừa đánh."
      en: "The player just before you, on your left. The only card that you may ever eat is the one that this player has just discarded."
    example: [8c, 8h 8d]
    caption:
      vi: "Cửa trên đánh 8♣, bạn có cạ 8♥ 8♦ nên ăn được."
      en: "Your cửa trên discards 8♣, and your 8♥ 8♦ may eat it."

  - id: cua-duoi
    name: "cửa dưới"
    english: "next player"
    also: ["nhà dưới", "tay dưới"]
    finds: ["player after", "lower seat", "right", "người dưới", "người đánh sau", "cánh dưới"]
    sounds: "kuh-uh (dipping) zuh-ee (rising)"
    means:
      vi: "Người đi ngay sau bạn, ngồi bên tay phải. Chỉ người này mới ăn được cây bạn đánh, và bị ăn thì bạn mất chip."
      en: "The player just after you, on your right. Nobody else can eat your discard, and you pay chips when this player does."
    example: [Js, 9s 10s]
    caption:
      vi: "Bạn đánh J♠, cửa dưới cầm 9♠ 10♠ là ăn được."
      en: "You discard J♠; a cửa dưới who holds 9♠ 10♠ may eat it."

  - id: boc
    name: "bốc"
    english: "draw"
    also: ["bốc bài", "bốc nọc", "rút"]
    finds: ["drawing", "drawn", "rút bài", "rút nọc", "kéo bài", "pick up"]
    sounds: "bohk (sharply rising)"
    means:
      vi: "Lấy cây trên cùng của nọc, không cho ai xem. Không ăn thì phải bốc, và dù ăn được bạn vẫn có quyền bốc."
      en: "To take the top card of the nọc, without showing it. If you do not eat you draw, and you may draw even when you could eat."
    example: [2s 3s, 4s]
    caption:
      vi: "Đang có cạ 2♠ 3♠, bốc được 4♠ là thành phỏm."
      en: "Hold 2♠ 3♠, draw 4♠, and you have a phỏm."

  - id: danh
    name: "đánh"
    english: "discard"
    finds: ["đánh bài", "throw", "discards", "discarding", "đánh rác", "ra bài", "bỏ bài", "thải", "discard pile"]
    ordinary: true
    sounds: "dang (rising)"
    means:
      vi: "Bỏ một cây ngửa ra bàn để kết thúc lượt; cửa dưới có thể ăn cây ấy. Không được đánh cây đã ăn và cây bị trói."
      en: "To end your turn by putting one card face up, where your cửa dưới may eat it. You may not discard an eaten card or a bound one."
    example: [4c 5c 6c, 2h 2d, Kd]
    caption:
      vi: "K♦ vừa to vừa không có cạ, nên thường đánh trước."
      en: "K♦ is high and in no cạ, so it usually goes first."

  - id: an
    name: "ăn"
    english: "eat"
    also: ["ăn bài", "ăn cây"]
    finds: ["eating", "eaten", "eaten card", "cây ăn", "claim", "steal", "stealing", "stolen card", "capture", "take", "ăn quân", "ăn lá", "ăn rác", "quân ăn", "lá ăn", "bị ăn", "cho ăn", "feed", "fed", "feeder", "eater", "đã ăn", "has eaten"]
    jargon: [eat, eats, ate, eaten, eating, eater]
    sounds: "un (level, short)"
    means:
      vi: "Lấy cây cửa trên vừa đánh thay cho bốc, khi trên tay có cạ ghép với nó thành phỏm. Cây ăn để ngửa trước mặt, còn cạ vẫn giấu đến lúc hạ. Mỗi cây ăn phải có một phỏm riêng, nên ăn nhiều nhất ba cây."
      en: "To take the card that your cửa trên has just discarded, instead of drawing. A cạ in your hand must make a phỏm with it. The card lies face up, and the cạ stays hidden until you lay. Each eaten card needs its own phỏm, so three is the most you can eat."
    example: [9h 10h Jh]
    eaten: Jh
    caption:
      vi: "Ăn J♥ bằng cạ 9♥ 10♥."
      en: "J♥ eaten with the cạ 9♥ 10♥."

  - id: phom-an
    name: "phỏm ăn"
    english: "eaten meld"
    finds: ["claimed meld"]
    sounds: "fom (dipping) un (level, short)"
    means:
      vi: "Phỏm có một cây ăn của cửa trên. Không phỏm nào được chứa hai cây ăn, và đến lượt hạ thì bắt buộc phải hạ phỏm ăn."
      en: "A phỏm that holds an eaten card. It can never hold two, and you must lay it on your laying turn."
    example: [6h 6s 6d]
    eaten: 6d
    caption:
      vi: "6♦ là cây ăn nên đây là phỏm ăn, hai cây kia từ đâu cũng thế."
      en: "6♦ was eaten, so this is a phỏm ăn wherever the others came from."

  - id: phom-boc
    name: "phỏm bốc"
    english: "drawn meld"
    sounds: "fom (dipping) bohk (sharply rising)"
    means:
      vi: "Phỏm không có cây ăn, và có ít nhất một cây bốc từ nọc."
      en: "A phỏm with no eaten card, and at least one card drawn from the nọc."
    example: [10c Jc Qc]
    caption:
      vi: "Được chia 10♣ J♣, sau bốc thêm Q♣."
      en: "10♣ J♣ were dealt, and Q♣ was drawn."

  - id: phom-tuoi
    name: "phỏm tươi"
    english: "dealt meld"
    finds: ["tươi", "fresh meld", "phỏm sẵn", "phỏm có sẵn"]
    sounds: "fom (dipping) tuh-ee (level)"
    means:
      vi: "Phỏm có sẵn từ lúc chia, không cây nào phải ăn hay bốc."
      en: "A phỏm that you were dealt whole, with no card eaten or drawn."
    example: [3h 3d 3c]
    caption:
      vi: "Vừa cầm bài lên đã thấy đủ ba cây 3."
      en: "All three were there when you picked up your hand."

  - id: phom-tu-nhien
    name: "phỏm tự nhiên"
    english: "natural meld"
    also: ["phỏm bỗng dưng"]
    finds: ["tự nhiên", "bỗng dưng", "natural", "phỏm kín", "phỏm trên tay", "concealed meld"]
    sounds: "fom (dipping) tuh (low, cut short) nyee-un (level)"
    means:
      vi: "Tên chung của phỏm tươi và phỏm bốc, tức là phỏm không có cây ăn. Chưa hạ thì các nhà khác không thấy cây nào của nó."
      en: "Any phỏm without an eaten card: a phỏm tươi or a phỏm bốc. The others see none of it until you lay it."
    example: [3h 3d 3c, 10c Jc Qc]
    caption:
      vi: "Một phỏm chia sẵn, một phỏm nhờ bốc: cả hai đều tự nhiên."
      en: "One dealt and one completed by a draw: both are tự nhiên."

  - id: troi
    name: "quân bị trói"
    english: "bound card"
    also: ["trói", "cây bị trói"]
    finds: ["bound", "bound cards", "bị trói", "lá bị trói", "quân trói", "locked", "tied", "bài bị trói", "khóa bài", "locked card"]
    jargon: [trói, bound]
    sounds: "kwun (level) bee (low, cut short) choy (rising)"
    means:
      vi: "Cây trên tay phải giữ lại thì các cây đã ăn mới đủ mỗi cây một phỏm. Không được đánh đi, cũng không được đem ăn cây khác."
      en: "A card that you must keep because, without it, your eaten cards could not each have a phỏm. You may neither discard it nor spend it on another eat."
    example: [9h 10h Jh Qh]
    eaten: Jh
    caption:
      vi: "Ăn J♥ rồi thì chỉ 10♥ bị trói: cả 9-10-J lẫn 10-J-Q đều cần nó."
      en: "With J♥ eaten, only 10♥ is bound: both 9-10-J and 10-J-Q need it."

  - id: xoay
    name: "xoay phỏm"
    english: "switching cạ"
    also: ["xoay"]
    finds: ["switch", "rotate", "xoay cạ", "đổi phỏm", "đảo phỏm", "đổi cạ", "chuyển phỏm", "xoay bài"]
    jargon: [xoay]
    sounds: "swy (level; rhymes with why) fom (dipping)"
    means:
      vi: "Đổi cạ cho một cây đã ăn. Chưa hạ thì cây ăn đi với cạ nào cũng được, kể cả cạ mới bốc về sau, nhờ vậy cạ cũ được thả ra để ghép phỏm khác."
      en: "To give an eaten card a different cạ. Until you lay, any cạ that fits will do, even one drawn later, and the old one is then free for another phỏm."
    example: [7h 7d, 7s, 8s 9s]
    eaten: 7s
    caption:
      vi: "Cây ăn 7♠ đi với 7♥ 7♦ hay với 8♠ 9♠ đều được."
      en: "The eaten 7♠ can lie with 7♥ 7♦ or with 8♠ 9♠."

  - id: hang
    name: "hàng"
    english: "row"
    also: ["hàng bài"]
    finds: ["rows", "row of discards", "hàng rác"]
    ordinary: true
    sounds: "hahng (falling)"
    means:
      - vi: "Các cây đã đánh, xếp ngửa trước mặt mỗi nhà. Cây bị ăn thì rời hàng, sang nằm cạnh người ăn."
        en: "The discards that lie face up in front of a player. An eaten card leaves its row, and lies by its eater."
      - unless: fixed_turns
        vi: "Vì có chuyển bài nên trong hàng có thể có cây nhà khác đánh. Lấy bài, chuyển bài nếu có, mà hàng mình có ba cây thì hạ."
        en: "Through chuyển bài, a row may hold a card that somebody else threw. You lay when your row has three, after your draw or eat and any chuyển bài."
      - when: fixed_turns
        vi: "Bàn này không chuyển bài: hàng có hụt thì cứ đến lượt thứ tư là hạ."
        en: "This table moves no card: you lay on your fourth turn, even if your row is short."
    example: [Kd Qs 9c]
    caption:
      vi: "Một hàng ba cây."
      en: "A row of three."

  - id: chot
    name: "chốt"
    english: "late discard"
    also: ["cây chốt", "chốt hạ"]
    finds: ["ăn chốt", "quân chốt", "đánh chốt", "lá chốt", "con chốt", "bài chốt", "cây chốt hạ", "ăn chốt hạ", "ăn cây chốt", "bị ăn chốt", "last card"]
    sounds: "choht (sharply rising)"
    means:
      - unless: fixed_turns, late_chot
        vi: "Cây đánh cho nhà đã có ba cây trong hàng. Đếm nọc cũng ra như thế: lúc ấy nọc còn bằng hoặc ít hơn số người chơi."
        en: "A discard to a player who has three in their row. The nọc tells the same: it then holds no more cards than there are players."
      - when: fixed_turns
        unless: late_chot
        vi: "Ở bàn này là cây thứ ba của nhà đi cuối, và cây thứ tư của mọi nhà."
        en: "At this table, the last player's third discard, and everybody's fourth."
      - when: late_chot
        vi: "Ở bàn này là cây đánh ra trong lượt hạ."
        en: "At this table, a card discarded on a laying turn."
      - vi: "Bị ăn chốt thì mất {chips.chot} chip, thay cho giá một cây ăn thường."
        en: "If it is eaten you pay {chips.chot} chips, in place of the usual price of an eat."
      - when: chips.chot_step
        vi: "Mỗi cây chốt bị ăn sau đó trong ván lại đắt thêm {chips.chot_step}."
        en: "Each further chốt that is eaten in the hand costs {chips.chot_step} more."
    example: [Qh Qd Qs]
    eaten: Qs
    caption:
      vi: "Q♠ là chốt và bị ăn: người đánh mất {chips.chot} chip."
      en: "Q♠ is a chốt and is eaten: its discarder pays {chips.chot} chips."

  - id: vong-chot
    name: "vòng chốt"
    english: "chốt round"
    finds: ["lượt chốt"]
    sounds: "vong (falling) choht (sharply rising)"
    means:
      - unless: fixed_turns, late_chot
        vi: "Vòng đánh chốt, bắt đầu từ người bốc xong thì nọc còn đúng bằng số người chơi; từ đó đến hết ván, cây nào đánh ra cũng là chốt."
        en: "The round in which discards are chốt. It begins with the player whose draw leaves as many cards in the nọc as there are players, and every discard from then on is a chốt."
      - when: fixed_turns
        unless: late_chot
        vi: "Vòng đánh chốt. Ở bàn này nó bắt đầu từ cây thứ ba của nhà đi cuối; từ đó cây nào đánh ra cũng là chốt."
        en: "The round in which discards are chốt. At this table it begins with the last player's third discard, and every discard from then on is a chốt."
      - when: late_chot
        vi: "Vòng đánh chốt. Ở bàn này nó chính là vòng hạ: cây nào đánh ở lượt hạ cũng là chốt."
        en: "The round in which discards are chốt. At this table that is the vòng hạ: every discard of a laying turn is a chốt."
    example: [Kh Kd Qs, Ks]
    caption:
      vi: "Đã thấy K♥ K♦ Q♠ ra rồi thì chốt K♠ không ai ăn được."
      en: "With K♥ K♦ Q♠ already discarded, K♠ is a chốt that nobody can eat."

  - id: vong-ha
    name: "vòng hạ"
    english: "laying round"
    also: ["lượt hạ"]
    finds: ["laying turn", "last round", "vòng cuối", "lượt cuối", "final round"]
    sounds: "vong (falling) hah (low, cut short)"
    means:
      - vi: "Vòng cuối, khi các nhà lần lượt hạ phỏm."
        en: "The last round, when phỏm are laid."
      - unless: fixed_turns
        vi: "Lấy bài xong mà nọc còn ít cây hơn số người chơi thì đó là lượt hạ. Nếu không ai ăn, đấy là lượt thứ tư của mỗi nhà."
        en: "Your turn is a laying turn if, once you have taken a card, the nọc holds fewer cards than there are players. If nobody eats, it is each player's fourth turn."
      - when: tai
        unless: fixed_turns
        vi: "Nhìn hàng cũng ra đúng như thế: chuyển bài xong mà hàng mình có ba cây thì hạ."
        en: "The rows always tell the same: after any chuyển bài, you lay if yours has three."
      - when: fixed_turns
        vi: "Ở bàn này ai cũng hạ ở lượt thứ tư, dù có người ăn hay không, nên người đi đầu luôn hạ trước."
        en: "At this table everybody lays on the fourth turn, whoever has eaten, so the opener always lays first."
    example: [5d 6d 7d, Jh Js Jc]
    caption:
      - unless: fixed_turns
        vi: "Bàn bốn người, bốc xong nọc còn 3: đến lúc hạ hai phỏm này."
        en: "Four players, and your draw leaves 3: time to lay these two."
      - when: fixed_turns
        vi: "Bạn đã đánh ba cây: lượt này hạ hai phỏm."
        en: "You have thrown three cards: this turn you lay these two."

  - id: nha-ha-dau
    name: "nhà hạ đầu"
    english: "due first"
    also: ["hạ đầu"]
    finds: ["người hạ đầu", "hạ đầu tiên", "due to lay first", "first to lay", "first lay", "lays first", "laid first", "first laying turn"]
    ordinary: true
    sounds: "nyah (falling) hah (low, cut short) doh (falling)"
    means:
      - vi: "Nhà có lượt hạ đầu tiên của ván."
        en: "The player who is due to have the hand's first laying turn."
      - unless: fixed_turns
        vi: "Lúc mới chia, đó là người đi đầu. Mỗi lần có người ăn trước vòng hạ, bất kể ai ăn, nhà kế tiếp lại thành nhà hạ đầu. Vào vòng hạ rồi vẫn tính tiếp như vậy, chỉ để biết chuyển cây của nhà nào."
        en: "At the deal that is the opener. Each eat before the vòng hạ, whoever makes it, passes this one seat on. It goes on passing after that, only to tell whose discard is moved."
      - when: fixed_turns
        vi: "Bàn này chơi đúng bốn lượt, nên đó luôn là người đi đầu."
        en: "This table plays exactly four turns, so it is always the opener."
    example: [5d 6d 7d, Qc]
    caption:
      vi: "Hạ đầu thì chưa có phỏm của nhà nào khác để gửi Q♣."
      en: "The first to lay has nobody else's phỏm to send Q♣ to."

  - id: chuyen-bai
    name: "chuyển bài"
    english: "moving a discard"
    also: ["chuyển rác"]
    finds: ["chuyển", "move a discard", "dồn bài", "dồn rác", "chuyển quân", "chuyển cây"]
    sounds: "chwee-un (dipping) bye (falling)"
    means:
      - vi: "Ở bàn thật, bài đánh ra xếp thành hàng trước mặt mỗi nhà. Sau mỗi lần ăn người ta chuyển một cây sang hàng khác, để nhìn số cây trước mặt là biết ai sắp hạ. Lấy cây mới nhất của nhà hạ đầu (lúc đầu là người đi đầu) bù vào chỗ vừa bị ăn; chính nhà ấy bị ăn thì thôi. Rồi nhà kế tiếp thành nhà hạ đầu. Đếm nọc cũng ra đúng như vậy."
        en: "At a real table, each player's discards lie in a row. After an eat one is moved to another row, so that the rows still show whose turn to lay is coming. The newest discard of the player due to lay first, who at the start is the opener, fills the gap, unless the gap is theirs. Then the next player is due first. Counting the nọc gives the same result."
      - when: fixed_turns
        vi: "Bàn này chơi đúng bốn lượt nên không chuyển bài."
        en: "This table plays exactly four turns, and so moves no card."
    example: [Kc 9d 4s]
    caption:
      vi: "Trước mặt đã có ba cây đánh: lượt tới nhà này hạ."
      en: "Three discards in front of a player: their next turn is a laying turn."

  - id: ha
    name: "hạ"
    english: "lay"
    also: ["hạ phỏm", "hạ bài"]
    finds: ["lay down", "laying", "laid", "trình phỏm", "ngả phỏm", "ngửa phỏm", "hạ trước", "hạ sau", "melding", "show"]
    jargon: [lay, lays, laid, laying]
    sounds: "hah (low, cut short)"
    means:
      - vi: "Đặt phỏm ngửa xuống bàn. Lượt hạ đi theo thứ tự: lấy bài, hạ, gửi, rồi đánh."
        en: "To put a phỏm face up on the table. A laying turn goes: take a card, lay, send, discard."
      - unless: lay_all
        vi: "Hạ phỏm nào là tùy bạn, nhưng cây nào đã ăn cũng phải được hạ trước khi đánh."
        en: "You choose which phỏm to lay, but every eaten card must be down before you discard."
      - when: lay_all
        vi: "Cây nào đã ăn cũng phải hạ, và ở bàn này đánh xong thì trên tay không được còn phỏm nào."
        en: "Every eaten card must be down, and at this table no phỏm may stay in your hand after the discard."
    example: [8c 9c 10c, 4h 4d 4s]
    eaten: 9c
    caption:
      vi: "Bắt buộc hạ phỏm có 9♣ đã ăn; phỏm 4 hạ để khỏi tính điểm."
      en: "The eaten 9♣ must be laid; the fours are laid to shed their points."

  - id: mom
    name: "móm"
    english: "no meld laid"
    also: ["cháy"]
    finds: ["meldless", "no meld", "burnt", "bị móm", "cháy bài", "không phỏm", "chạy móm", "thoát móm", "burned", "burn", "đang móm", "móm so far"]
    sounds: "mom (rising)"
    means:
      vi: "Hết ván mà không hạ được phỏm nào. Nhà móm không được gửi, xếp sau mọi nhà có phỏm dù ít điểm đến đâu, và trả nhà nhất {chips.mom} chip."
      en: "Ending the hand with no phỏm laid. A móm player cannot send, ranks below everybody who laid, whatever the points, and pays the winner {chips.mom} chips."
    example: [Ah Ad, 2s 3s, 5c 5h, 7d 8d, 10c]
    caption:
      vi: "Nhiều cạ đến mấy mà không có phỏm thì vẫn móm."
      en: "Plenty of cạ and no phỏm: móm."

  - id: gui
    name: "gửi"
    english: "send"
    also: ["ký gửi", "gửi bài"]
    finds: ["lay off", "sending", "sent", "gởi", "kí gửi", "gửi phỏm", "gửi quân", "gửi cây", "gởi bài", "ghép bài", "nối phỏm", "layoff", "lay-off", "laying off", "gửi nối", "bắc cầu", "chain", "chain of sends"]
    jargon: [send, sends, sent, sending]
    sounds: "guh-ee (dipping)"
    means:
      - when: send_to_own
        vi: "Ở lượt hạ, ghép thêm cây trên tay vào một phỏm trên bàn, của ai cũng được, để bớt điểm."
        en: "On a laying turn, to add a card from your hand to anybody's phỏm on the table, and so shed its points."
      - unless: send_to_own
        vi: "Ở lượt hạ, ghép thêm cây trên tay vào phỏm của nhà khác để bớt điểm; bàn này không cho gửi vào phỏm mình."
        en: "On a laying turn, to add a card from your hand to another player's phỏm, and so shed its points. At this table you may not add to your own."
      - vi: "Phải hạ ít nhất một phỏm rồi mới được gửi, và không được gửi cây đã ăn. Cây vừa gửi có thể mở đường cho cây tiếp theo."
        en: "You must have laid a phỏm first, and an eaten card cannot be sent. One sent card can make room for the next."
    example: [5h 6h 7h, 8h 9h]
    caption:
      vi: "Gửi 8♥ vào 5♥ 6♥ 7♥, rồi gửi tiếp được 9♥."
      en: "Send 8♥ to 5♥ 6♥ 7♥, and then 9♥ fits too."

  - id: tai
    name: "tái"
    english: "extra turn"
    also: ["tái gửi", "tái phỏm"]
    finds: ["extra laying turn", "second laying turn", "tái hạ", "hạ lại", "hạ tái", "vòng tái", "lượt tái", "tái lượt", "ăn tái"]
    sounds: "tie (rising)"
    means:
      - unless: tai
        vi: "Bàn này không chơi tái: mỗi nhà hạ một lượt là hết ván. Còn ở bàn có chơi, tái nghĩa là:"
        en: "This table plays without tái: the hand ends when everybody has had one laying turn. Elsewhere it means this:"
      - vi: "Lượt hạ thêm của một nhà đã qua lượt hạ. Mỗi lần có người ăn ở lượt hạ, nọc dư ra một cây nên ván kéo thêm một lượt. Khi tái vẫn được ăn hoặc bốc, hạ, gửi rồi đánh. Bằng điểm thì nhà đã tái xếp sau nhà không tái."
        en: "One more laying turn for a player who has had one. Each eat on a laying turn leaves a card over in the nọc, and so adds a turn. On a tái you eat or draw, lay, send and discard as before. On equal points, a player who had tái ranks below one who did not."
    example: [9s 10s Js, Qs]
    caption:
      vi: "Nhà khác hạ phỏm này sau bạn; được tái, bạn gửi nốt Q♠."
      en: "This run was laid after your turn; on your tái you can send Q♠."

  - id: u
    name: "ù"
    english: "going out"
    also: ["ù thường"]
    finds: ["go out", "gin", "rummy", "ù bài", "ù phỏm", "ù chín", "ù 9", "ù suông", "ù xuông", "cây thừa", "spare card"]
    sounds: "oo (falling)"
    means:
      - vi: "Lấy bài xong (hoặc ngay lượt mở ván) mà mọi cây đều vào phỏm, chỉ thừa nhiều nhất một cây để đánh; mỗi cây ăn vẫn phải có phỏm riêng. Hô ù là thắng ngay, mỗi nhà trả {chips.u} chip. Ù xét theo số cây thừa, không xét điểm."
        en: "Having taken a card (or on the opening turn), you have at most one card outside your phỏm, and each eaten card in a phỏm of its own. Call ù and you win at once: {chips.u} chips from each player. It is the number of spare cards that counts, not their points."
      - when: chips.ga
        vi: "Người ù còn lấy cả gà."
        en: "It takes the gà too."
    example: [Ah 2h 3h, 6s 6d 6c, 9c 10c Jc, Kd]
    caption:
      vi: "Chín cây vào phỏm, thừa K♦ để đánh: ù."
      en: "Nine cards in phỏm, and K♦ to discard: ù."

  - id: u-tron
    name: "ù tròn"
    english: "perfect ù"
    also: ["ù mười"]
    finds: ["tròn", "round ù", "big gin", "ù 10", "ù mười cây", "ù mười lá", "ù 10 lá", "full ù"]
    sounds: "oo (falling) chon (falling)"
    means:
      vi: "Ù mà cả mười cây đều vào phỏm của chính mình, không gửi cây nào sang nhà khác. Mỗi nhà trả {chips.u_tron} chip."
      en: "An ù in which all ten cards fit your own phỏm, with nothing sent to anybody else. Each player pays {chips.u_tron} chips."
    example: [Ah 2h 3h, 6s 6d 6c, 9c 10c Jc Qc]
    caption:
      vi: "Mười cây, không thừa cây nào."
      en: "Ten cards, and none to spare."

  - id: u-gui
    name: "ù gửi"
    english: "ù by sending"
    sounds: "oo (falling) guh-ee (dipping)"
    means:
      vi: "Ù ở lượt hạ nhờ gửi vào phỏm nhà khác: hạ và gửi xong, trên tay còn nhiều nhất một cây. Tính như ù thường, mỗi nhà trả {chips.u} chip."
      en: "An ù on a laying turn that needs a send to another player's phỏm: after laying and sending, you hold at most one card. It pays as a plain ù, {chips.u} chips from each player."
    example: [2s 3s 4s 5s, Jh Jd Jc, 8h 9h, Kc]
    caption:
      vi: "Hạ hai phỏm, gửi 8♥ 9♥ vào 5♥ 6♥ 7♥ nhà khác, chỉ còn K♣."
      en: "Lay two phỏm, send 8♥ 9♥ to another's 5♥ 6♥ 7♥: only K♣ is left."

  - id: u-khan
    name: "ù khan"
    english: "dry ù"
    finds: ["khan", "no cạ", "ù không cạ", "dry win"]
    sounds: "oo (falling) khahn (level; kh as in loch)"
    means:
      - when: u_khan
        vi: "Bài vừa chia không có lấy một cạ thì thắng ngay, mỗi nhà trả {chips.u_khan} chip. Người đi đầu phải xét cả mười cây. Hai nhà cùng ù khan thì nhà đi trước thắng. Có bàn không chơi lệ này."
        en: "A dealt hand without a single cạ wins at once: {chips.u_khan} chips from each player. The opener must show it with all ten cards, and of two such hands the earlier in turn wins. Some tables do not play it."
      - unless: u_khan
        vi: "Ở nhiều bàn, bài vừa chia không có lấy một cạ thì thắng ngay. Bàn này không chơi ù khan: bài như thế vẫn phải đánh."
        en: "At many tables, a dealt hand without a single cạ wins at once. This table does not play it: such a hand is played like any other."
    example: [Ah 4h 7h, 2d 5d 10d, 3s Js, Kc]
    caption:
      vi: "Không hai cây nào cùng số; cùng chất thì đều cách xa nhau."
      en: "No two share a rank, and no two of a suit are close enough."

  - id: xep-hang
    name: "xếp hạng"
    english: "ranking"
    finds: ["rank", "tie", "ties", "tie-break", "winner", "thứ hạng", "bằng điểm", "showdown", "so bài", "thắng", "thua"]
    ordinary: true
    sounds: "sep (sharply rising) hahng (low, cut short)"
    means:
      - vi: "Không ai ù thì nhà ít điểm hơn xếp trên."
        en: "If nobody goes ù, fewer points rank higher."
      - when: tai
        vi: "Bằng điểm thì nhà không tái hơn nhà tái, rồi đến nhà có lượt hạ trước."
        en: "On a tie, a player who had no tái is ahead, and then the earlier laying turn wins."
      - unless: tai
        vi: "Bằng điểm thì nhà có lượt hạ trước xếp trên."
        en: "On a tie, the earlier laying turn wins."
      - vi: "Các nhà móm xếp cuối; giữa họ với nhau cũng phân như khi bằng điểm, không so điểm."
        en: "Móm players come last, and are ordered among themselves by that tie-break alone, not by points."
    example: [Ah 2s 4d, 3c 9h]
    caption:
      vi: "Nhà còn 7 điểm xếp trên nhà còn 12, dù cầm nhiều cây hơn."
      en: "7 points rank above 12, though they are more cards."

  - id: nhat-nhi-ba-bet
    name: "nhất, nhì, ba, bét"
    english: "the four places"
    finds: ["nhất", "nhì", "ba", "bét", "nhất nhì ba bét", "về nhất", "về nhì", "về ba", "về bét", "places", "first", "second", "third", "fourth", "last", "chót", "về chót", "hạng chót", "về tư", "đội sổ", "last place"]
    ordinary: true
    sounds: "nyut (rising), nyee (falling), bah (level), bet (rising)"
    means:
      vi: "Các thứ hạng khi hết ván mà không ai ù. Nhà thứ hai trả nhà nhất {chips.places[0]} chip, thứ ba trả {chips.places[1]}, thứ tư trả {chips.places[2]}; bàn ba người thì bét là nhà thứ ba. Nhà móm trả {chips.mom} thay cho các mức ấy."
      en: "First, second, third and last, when a hand ends without an ù. The second pays the winner {chips.places[0]}, the third {chips.places[1]} and the fourth {chips.places[2]}; of three players, the third is bét. A móm player pays {chips.mom} instead."
    example: [Ah 2d, 3s 5c, 4h 10d, Js Qd]
    caption:
      vi: "Còn 3, 8, 14 và 23 điểm: nhất, nhì, ba, bét."
      en: "3, 8, 14 and 23 points: nhất, nhì, ba and bét."

  - id: chip
    name: "chip"
    english: "chips"
    finds: ["score", "scoring", "phỉnh"]
    jargon: [chips]
    sounds: "chip, as in English"
    means:
      - vi: "Đơn vị tính thắng thua. Cây ăn thứ nhất, hai, ba của một nhà được {chips.eat[0]}, {chips.eat[1]}, {chips.eat[2]} chip từ người đánh; ăn chốt được {chips.chot}."
        en: "The score. Your first, second and third eats win {chips.eat[0]}, {chips.eat[1]} and {chips.eat[2]} from the discarder, and a chốt wins {chips.chot} instead."
      - when: chips.chot_step
        vi: "Mỗi chốt sau thêm {chips.chot_step}."
        en: "Each further chốt wins {chips.chot_step} more."
      - vi: "Nhì, ba, bét trả nhất {chips.places[0]}, {chips.places[1]}, {chips.places[2]}; móm trả {chips.mom}. Ù được mỗi nhà {chips.u},"
        en: "Second, third and fourth pay the winner {chips.places[0]}, {chips.places[1]} and {chips.places[2]}, and móm {chips.mom} instead. Ù wins {chips.u} from each player,"
      - when: u_khan
        vi: "ù khan {chips.u_khan},"
        en: "ù khan {chips.u_khan},"
      - vi: "ù tròn {chips.u_tron}."
        en: "ù tròn {chips.u_tron}."
      - unless: chips.ga
        vi: "Mỗi ván cộng cả bàn luôn bằng 0."
        en: "Each hand adds up to zero."
      - when: chips.ga
        vi: "Mỗi lần bị ăn còn góp gà {chips.ga}."
        en: "Each eaten card also costs its discarder {chips.ga} to the gà."
    example: [4s 5s 6s, Jh Jd Jc]
    eaten: 5s Jd
    caption:
      vi: "Ăn 5♠ rồi ăn J♦, đều chưa phải chốt: được {chips.eat[0]} + {chips.eat[1]} chip."
      en: "5♠ and then J♦ eaten, neither a chốt: {chips.eat[0]} + {chips.eat[1]} chips."

  - id: ca-lang
    name: "cả làng"
    english: "the whole table"
    also: ["làng"]
    finds: ["cả bàn", "suất", "suất ù", "share", "shares"]
    ordinary: true
    sounds: "kah (dipping) lahng (falling)"
    means:
      vi: "Mọi nhà trong bàn. Có người ù thì mỗi nhà còn lại trả một phần, gọi là một suất; đền cả làng là một mình trả hết các suất ấy."
      en: "Everybody at the table; the words mean “the whole village”. After an ù each other player pays one share, a suất. To đền cả làng is to pay all of those shares alone."
    example: [Ah 2h 3h, 6s 6d 6c, 9c 10c Jc, Kd]
    caption:
      vi: "Bàn bốn người, bài này ù được ba suất."
      en: "At a table of four, this ù wins three shares."

  - id: den
    name: "đền"
    english: "paying for all"
    also: ["đền làng"]
    finds: ["đền cả làng", "đền bài", "pay for all", "penalty", "ù đền", "bị đền", "phải đền", "đền ù", "đền ba cây", "đền 3 cây", "ăn ba cây", "ăn cây thứ ba", "ăn 3 cây", "compensation", "cây thứ ba", "third card"]
    sounds: "den (falling)"
    means:
      - vi: "Một nhà trả thay cả làng."
        en: "One player pays for the whole table."
      - when: den_three
        vi: "Cho cửa dưới ăn ba cây mà họ ù thì bạn trả phần ù của tất cả các nhà. Ăn láo cũng phải đền."
        en: "If your cửa dưới eats three of your cards and goes ù, you pay everybody's share of the ù. Ăn láo is punished with đền too."
      - unless: den_three
        vi: "Nhiều bàn bắt đền khi cho ăn ba cây, bàn này thì không. Ăn láo vẫn phải đền."
        en: "Many tables charge it for feeding three cards, but this one does not. Ăn láo is still punished with đền."
      - when: den_feeder
        vi: "Ở bàn này, đánh chốt mà người ta ăn rồi ù luôn thì cũng đền."
        en: "At this table you also pay if your chốt is eaten for an ù in that turn."
      - when: den_chot
        vi: "Ngoài ra, ở bàn này ai ăn chốt sau cùng phải đền nếu nhà khác ù."
        en: "Failing that, at this table the last to eat a chốt pays when somebody else goes ù."
      - unless: den_chot, den_feeder
        vi: "Nhiều bàn còn chơi thêm đền chốt."
        en: "Many tables add đền chốt."
    example: [2h 3h 4h, 8s 8d 8c, 10d Jd Qd, Ks]
    eaten: 3h 8c Qd
    caption:
      vi: "Ăn ba cây rồi ù. Bàn bốn người mà có lệ đền thì cửa trên trả cả ba suất."
      en: "Three eats and ù. Where that brings đền, the cửa trên pays all three shares at a table of four."

  - id: an-lao
    name: "ăn láo"
    english: "false eat"
    finds: ["illegal eat", "láo", "ăn sai", "hạ láo", "ăn gian", "ăn nhầm", "false meld", "false steal"]
    sounds: "un (level, short) lao (rising; rhymes with cow)"
    means:
      - vi: "Ăn mà đến lượt hạ không có đủ phỏm cho cây đã ăn. Ván dừng lại; người ăn láo trả lại số chip đã ăn trong ván và đền mỗi nhà {chips.u} chip."
        en: "Eating a card and having no phỏm to show for it on your laying turn. The hand stops; you return the chips won by eating in it, and pay each player {chips.u}."
      - when: chips.ga
        vi: "Chip đã góp gà thì vẫn ở trong gà."
        en: "The gà keeps all that was put in."
      - unless: false_eat
        vi: "Chơi trên máy thì nước ăn sai bị chặn ngay, trừ khi bạn đổi trong mục Lệ bàn."
        en: "This tutor refuses such an eat, unless you change that under House rules."
    example: [7h 8h 9d]
    eaten: 9d
    caption:
      vi: "9♦ khác chất với 7♥ 8♥: ăn thế là ăn láo."
      en: "9♦ is not of the suit of 7♥ 8♥, so eating it is ăn láo."

  - id: le-ban
    name: "lệ bàn"
    english: "house rules"
    also: ["luật nhà", "luật bàn"]
    finds: ["house rule", "lệ", "lệ làng", "variants", "luật làng", "luật riêng", "biến thể", "variant"]
    jargon: [house rule, house rules]
    sounds: "lay (low, cut short) bahn (falling)"
    means:
      vi: "Những chỗ mỗi bàn chơi một khác, nên hỏi trước khi chia: ăn chốt hay đánh chốt có phải đền không, có nuôi gà không, có chuyển bài và tái không, cây nào là chốt, hạ và gửi thế nào, có ù khan không, mỗi khoản mấy chip. Đặt lệ của bàn bạn bằng lệnh phom rules."
      en: "What differs from table to table, and is worth asking before the deal: đền for a chốt, the gà, whether an eat shifts the laying, tái, which card is a chốt, what must be laid and may be sent, ù khan, and the prices. Set your table's under House rules."
    example: [2h 5h 9h, Ad 6d Jd, 4s Qs, 8c]
    caption:
      vi: "Bài thế này có bàn tính ù khan, có bàn vẫn phải đánh tiếp."
      en: "Ù khan at one table, and just a poor hand at another."

  - id: den-chot
    name: "đền chốt"
    english: "đền for a chốt"
    also: ["ăn chốt đền"]
    finds: ["chốt đền", "đền chốt hạ", "đền ăn chốt"]
    sounds: "den (falling) choht (sharply rising)"
    means:
      - vi: "Lệ của nhiều bàn: có người ù thì nhà ăn chốt sau cùng phải trả thay cả làng, trừ khi chính nhà ấy ù. Có bàn lại bắt nhà đánh cây chốt phải đền, nếu người ăn ù ngay lượt đó."
        en: "A rule of many tables: when somebody goes ù, the last player to have eaten a chốt pays for everybody, unless that is the winner. Other tables charge whoever threw the chốt, if its eater goes ù in that turn."
      - unless: den_chot, den_feeder
        vi: "Bàn này không chơi kiểu nào; sang bàn khác nhớ hỏi trước."
        en: "This table plays neither; at another, ask before the deal."
      - when: den_chot
        unless: den_feeder
        vi: "Bàn này chơi kiểu thứ nhất."
        en: "This table plays the first."
      - when: den_feeder
        unless: den_chot
        vi: "Bàn này chơi kiểu thứ hai."
        en: "This table plays the second."
      - when: den_chot, den_feeder
        vi: "Bàn này chơi cả hai, và xét nhà đánh chốt trước."
        en: "This table plays both, and the thrower's đền comes first."
    example: [Qh Qd Qs]
    eaten: Qs
    caption:
      vi: "Bạn ăn chốt Q♠, rồi nhà khác ù mà không ai ăn chốt nữa: theo kiểu thứ nhất thì bạn đền."
      en: "You eat the chốt Q♠, nobody eats another, and somebody else goes ù: by the first rule you pay."

  - id: chot-chong
    name: "chốt chồng"
    english: "rising chốt"
    finds: ["chồng chốt", "chốt tăng", "stacked chốt"]
    sounds: "choht (sharply rising) chohng (falling)"
    means:
      - vi: "Lệ của một số bàn: trong một ván, cây chốt bị ăn sau đắt hơn cây chốt bị ăn trước, bất kể ai ăn."
        en: "A rule of some tables: within a hand, each eaten chốt costs more than the one before, whoever eats it."
      - unless: chips.chot_step
        vi: "Ví dụ 4, rồi 8, rồi 12 chip. Bàn này không chơi lệ ấy."
        en: "That may be 4, 8 and then 12 chips. This table does not play it."
      - when: chips.chot_step
        vi: "Ở bàn này cây đầu giá {chips.chot}, mỗi cây sau thêm {chips.chot_step}."
        en: "At this table the first costs {chips.chot}, and each further one {chips.chot_step} more."
    example: [Qh Qd Qs, 4c 5c 6c]
    eaten: Qs 5c
    caption:
      vi: "Hai cây chốt bị ăn trong một ván: theo lệ này, 5♣ đắt hơn Q♠."
      en: "Two chốt eaten in one hand: by this rule 5♣ costs more than Q♠."

  - id: ga
    name: "gà"
    english: "the pot"
    also: ["nuôi gà"]
    finds: ["pot", "kitty", "jackpot", "ăn gà", "vào gà", "góp gà", "tiền gà", "chơi gà", "hũ"]
    sounds: "gah (falling)"
    means:
      - vi: "Lệ của một số bàn: ai bị ăn thì góp thêm chip vào gà. Gà dồn từ ván này sang ván khác, ai ù thì lấy hết."
        en: "A rule of some tables: whoever's discard is eaten also puts chips into a pot. It carries over from hand to hand, and the next ù takes it all."
      - unless: chips.ga
        vi: "Bàn này không nuôi gà."
        en: "This table keeps none."
      - when: chips.ga
        vi: "Bàn này mỗi lần bị ăn góp {chips.ga}."
        en: "At this table each eaten card puts in {chips.ga}."
    example: [9h 10h Jh]
    eaten: Jh
    caption:
      vi: "Nhà đánh J♥ vừa trả cho nhà ăn, vừa góp gà."
      en: "Whoever threw J♥ pays its eater, and the gà too."

  - id: u-dong-chat
    name: "ù đồng chất"
    english: "one-suit ù"
    finds: ["ù cùng chất", "ù một chất", "ù thùng", "flush ù"]
    sounds: "oo (falling) dohng (falling) chut (sharply rising)"
    means:
      vi: "Ù mà phỏm nào cũng cùng một chất. Có bàn thưởng thêm cho kiểu ù này; chương trình thì tính như mọi ván ù khác."
      en: "An ù whose phỏm are all of one suit. Some tables pay more for it; the tutor counts it like any other ù."
    example: [Ah 2h 3h, 5h 6h 7h, 10h Jh Qh, 8s]
    caption:
      vi: "Ba phỏm cơ, thừa 8♠ để đánh."
      en: "Three phỏm of hearts, and 8♠ to discard."

  - id: bi-kip
    name: "bí kíp"
    english: "playbook"
    finds: ["the playbook", "bí quyết", "chiến thuật", "mẹo", "principle", "principles", "strategy"]
    ordinary: true
    sounds: "bee (rising) keep (sharply rising)"
    means:
      vi: "Mười hai điều để đánh cho hay. Xét từ trên xuống: điều sau chỉ chọn trong những cây mà điều trước để lại. Đây là lời khuyên, không phải luật. Xem bằng lệnh phom playbook."
      en: "This tutor's twelve principles of good play. Go down the list: each chooses among the cards that the earlier ones left. They are advice, not rules. Read them with “phom playbook”."
    example: [3c 4c 5c, Qh Qs, 9d, 2h]
    caption:
      vi: "Giữ phỏm, giữ cửa chờ của đôi Q, rồi rác to đánh trước: đánh 9♦."
      en: "Keep your phỏm, keep the queens' outs, and then throw the highest: 9♦."

  - id: huan-luyen-vien
    name: "huấn luyện viên"
    english: "coach"
    finds: ["the coach", "hơi kém", "đánh hớ", "lỗi nặng", "inaccuracy", "mistake", "blunder"]
    ordinary: true
    sounds: "hwun (rising) lwee-un (low, cut short) vee-un (level)"
    means:
      vi: "Phần máy chấm nước đi: nó đánh thử từng nước rồi so xem về lâu dài nước nào được nhiều chip hơn. Nước kém thì tùy thiệt ít hay nhiều mà bị chấm là hơi kém, đánh hớ hay lỗi nặng."
      en: "The part of this tutor that judges moves: it plays each one out, and compares the chips won in the long run. From the least costly to the most, a worse move is an inaccuracy, a mistake or a blunder."
    example: [Jh Jd Jc, 8c]
    caption:
      vi: "Xé phỏm J để giữ 8♣ thì đúng luật, nhưng thường là thiệt."
      en: "Breaking the jacks to keep 8♣ is legal, but it usually costs chips."

  - id: cua-cho
    name: "cửa chờ"
    english: "out"
    also: ["cửa", "cây chờ"]
    finds: ["outs", "mất cửa", "còn cửa", "giữ cửa", "giữ cửa chờ", "đếm cửa", "quân chờ", "lá chờ", "keep your outs", "completing card"]
    ordinary: true
    sounds: "kuh-uh (dipping) chuh (falling)"
    means:
      vi: "Cây chưa thấy mà ghép được với hai cây rác của bạn thành phỏm. Cây đã nằm ngửa trên bàn thì không tính, và hai cạ cùng chờ một cây thì vẫn chỉ là một cửa."
      en: "An unseen card that makes a phỏm with two of your rác. One that already lies face up does not count, and a card that two cạ wait for is still one out."
    example: [4s 5s 7s]
    caption:
      vi: "Hai cạ mà chỉ có hai cửa: 3♠ và 6♠."
      en: "Two cạ, but only two outs: 3♠ and 6♠."

  - id: cho-u
    name: "chờ ù"
    english: "waiting for ù"
    also: ["đợi ù"]
    finds: ["wait for ù", "sắp ù", "bài chờ ù", "one card from ù"]
    ordinary: true
    sounds: "chuh (falling) oo (falling)"
    means:
      vi: "Bài chưa ù, nhưng chỉ cần về đúng một cây nữa là ù. Bí kíp cũng có điều “Chờ ù”: chưa đến chốt mà chỉ còn 4 cây rác trở xuống thì giữ nhiều cửa chờ nhất."
      en: "Your hand is not ù yet, but one more right card would make it so. The playbook's “Wait for ù” is named for this: before the chốt, with 4 rác or fewer, keep the most outs."
    example: [4h 5h 6h, 9d 9s 9c, Kd Ks, Ac]
    caption:
      vi: "Về K♥ hoặc K♣ là ù, chỉ thừa A♣."
      en: "K♥ or K♣ makes this ù, with only A♣ to spare."

  - id: ca-song
    name: "cạ sống"
    english: "live cạ"
    finds: ["live", "sống", "live pair", "cạ còn cửa"]
    jargon: [live cạ]
    sounds: "kah (low, cut short) sohng (sharply rising)"
    means:
      vi: "Cạ mà ít nhất một cây nó chờ còn chưa ra, nên vẫn có thể thành phỏm."
      en: "A cạ of your own with at least one completing card that has not been seen, so that it can still become a phỏm."
    example: [5s 6s, 7s]
    caption:
      vi: "7♠ đã ra, nhưng cạ 5♠ 6♠ vẫn còn chờ 4♠."
      en: "7♠ is gone, but 5♠ 6♠ still waits for 4♠."

  - id: ca-an-duoc
    name: "cạ ăn được"
    english: "possible cạ"
    finds: ["threat", "threats", "cạ có thể ăn"]
    jargon: [possible cạ]
    ordinary: true
    sounds: "kah (low, cut short) un (level, short) duh-uk (low, cut short)"
    means:
      vi: "Cạ mà cửa dưới có thể đang cầm để ăn cây bạn định đánh, vì cả hai cây của nó bạn đều chưa thấy. Càng ít cạ như thế thì cây ấy càng an toàn. Còn cạ sống là nói về cạ của chính bạn."
      en: "A cạ that your cửa dưới might be holding to eat a discard of yours, as you have seen neither of its cards. The fewer there are, the safer the card. A live cạ is another thing: one of your own."
    example: [Kd Ks, Jc Qc]
    caption:
      vi: "Đã thấy K♥ thì chỉ còn hai cạ này ăn được K♣."
      en: "With K♥ seen, only these two can eat K♣."

  - id: cay-lanh
    name: "cây lành"
    english: "safe card"
    also: ["cây an toàn"]
    finds: ["lành", "an toàn", "quân lành", "quân an toàn", "lá an toàn", "cây lành nhất", "chốt an toàn", "chốt cây an toàn", "safe", "safest", "safe cards", "safest card", "safe discard", "safe chốt"]
    ordinary: true
    sounds: "kay (level) lang (falling)"
    means:
      vi: "Cây đánh ra khó bị cửa dưới ăn. Càng còn ít cạ ăn được thì cây càng lành, nhưng phải hết hẳn cạ mới chắc chắn không bị ăn."
      en: "A card that your cửa dưới is unlikely to eat. The fewer possible cạ it has, the safer it is; only with none is it sure not to be eaten."
    example: [7h, 7d 7c 6h 8h]
    caption:
      vi: "7♦, 7♣, 6♥ và 8♥ đều đã ra thì không ai ăn được 7♥."
      en: "With 7♦, 7♣, 6♥ and 8♥ gone, nobody can eat 7♥."

  - id: ca-chet
    name: "cạ chết"
    english: "dead cạ"
    finds: ["dead", "chết", "dead pair", "cạ tịt", "cạ hỏng", "dead draw", "hết cửa", "cạ hết cửa"]
    jargon: [dead cạ]
    sounds: "kah (low, cut short) chet (sharply rising)"
    means:
      vi: "Cạ mà mọi cây nó chờ đều đã ra hết, nên không thể thành phỏm nữa. Cạ còn cây để chờ thì gọi là cạ sống."
      en: "A cạ whose completing cards are all gone, so that it can no longer become a phỏm. One that still has a card to wait for is live."
    example: [9h 9s, 9d 9c]
    caption:
      vi: "9♦ và 9♣ đã ra mất rồi thì cạ 9♥ 9♠ chết."
      en: "Once 9♦ and 9♣ are gone, the cạ 9♥ 9♠ is dead."

  - id: xe-ca
    name: "xé cạ"
    english: "breaking a cạ"
    also: ["phá cạ"]
    finds: ["xé", "break up", "break a cạ", "split", "bẻ cạ", "bỏ cạ", "tách cạ"]
    sounds: "seh (rising) kah (low, cut short)"
    means:
      vi: "Đánh đi một cây của cạ, chịu bỏ cơ hội thành phỏm. Thường xé khi cạ đã chết, khi cần bớt điểm, hoặc để có cây chốt khó bị ăn."
      en: "To discard one card of a cạ, and give up its chance of a phỏm. Players do it when the cạ is dead, to shed points, or to find a chốt that is hard to eat."
    example: [Kh Kd]
    caption:
      vi: "Cầm hai cây K thì cửa dưới khó có cạ K, nên xé ra đánh đỡ lo."
      en: "While you hold two kings, the cửa dưới is unlikely to hold the other two."

  - id: doc-bai
    name: "đọc bài"
    english: "reading the table"
    also: ["đoán bài"]
    finds: ["nhớ bài", "đếm bài", "tính bài", "read the table", "reading", "reading hands", "card counting", "counting cards"]
    ordinary: true
    sounds: "dowk (low, cut short) bye (falling)"
    means:
      vi: "Nhìn các cây đã đánh, đã ăn mà suy ra bài nhà khác. Số nào bạn hoặc cửa dưới đã đánh thì họ khó có đôi ấy; đó chỉ là đoán. Còn cây ăn mà chỉ còn một cạ ghép được thì người ăn phải đang cầm cạ ấy, trừ khi ăn láo."
      en: "Working out the others' cards from what was thrown and eaten. Your cửa dưới seldom holds a pair of a rank that either of you has thrown; that is only a guess. But if just one cạ is left for an eaten card, its eater must hold it, short of ăn láo."
    example: [Kd, Kh Ks]
    eaten: Kd
    caption:
      vi: "Cửa dưới ăn K♦, mà Q♦ và K♣ đều đã ra: vậy họ cầm K♥ K♠."
      en: "The cửa dưới ate K♦, and Q♦ and K♣ are both gone: so they hold K♥ K♠."

  - id: cau-bai
    name: "câu bài"
    english: "baiting"
    also: ["câu"]
    finds: ["bait", "fishing", "mồi", "đánh mồi", "thả mồi", "nhử", "nhử bài", "câu phỏm", "đánh câu", "cây mồi", "lure"]
    jargon: [bait]
    sounds: "koh (level) bye (falling)"
    means:
      vi: "Đánh một cây cùng số hoặc sát với cây mình đang chờ, để cửa trên tưởng cây ấy an toàn mà đánh ra cho mình ăn."
      en: "To discard a card of the same rank as the one that you want, or next to it, so that your cửa trên takes that card for safe and discards it to you."
    example: [9h 10h, Js]
    caption:
      vi: "Đánh J♠ để câu J♥ cho cạ 9♥ 10♥."
      en: "Discard J♠ as bait for J♥, which 9♥ 10♥ would eat."

  - id: do-den
    name: "bài đỏ, bài đen"
    english: "luck"
    finds: ["bài đỏ", "bài đen", "đỏ đen", "may rủi", "good luck", "bad luck", "lucky", "unlucky"]
    ordinary: true
    sounds: "bye (falling) daw (dipping), bye (falling) den (level)"
    means:
      vi: "Đỏ là gặp may, đen là gặp rủi, không dính gì đến màu cây bài. Khi xem lại ván, máy tính riêng phần chip do đỏ đen và phần do cách bạn đánh."
      en: "Good luck is đỏ, “red”, and bad luck is đen, “black”, whatever the colour of the cards. A review counts the chips that came by luck apart from those that your play cost."
    example: [5s 7s, 6s]
    caption:
      vi: "Chờ lọt khe mà bốc đúng 6♠ là bài đỏ."
      en: "To draw 6♠ into this lọt khe is bài đỏ."
