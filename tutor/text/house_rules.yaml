# The words of each house rule, under the key that rules/house.py declares with its default.
#
# name: in the settings. meaning: beside it there. brief: in a list of what differs from the default.
# A rule with a question is in the questionnaire, in this order. The seats of an example are Lan, Hoa and Minh.
rules:
  - key: den_chot
    name: {vi: đền chốt, en: đền chốt}
    meaning: {vi: có ù thì ai ăn chốt sau cùng phải đền, en: the last to eat a chốt pays for an ù}
    brief: {vi: ăn chốt sau cùng phải đền, en: the last to eat a chốt pays đền}
    question: {vi: "Ăn chốt rồi nhà khác ù thì ai đền?", en: "One player eats a chốt, and then another goes ù. Who pays?"}
    answers:
      - value: false
        is_yes: false
        label: {vi: Không ai đền, en: Each their own}
        means: {vi: "Lan và Hoa mỗi người trả phần ù của mình.", en: "Lan and Hoa each pay their own share of the ù."}
      - value: true
        is_yes: true
        words: [đền]
        label: {vi: Nhà ăn chốt đền, en: The chốt's eater}
        means: {vi: "Hoa ăn chốt sau cùng nên trả thay cả làng.", en: "Hoa ate the last chốt, and so pays for everybody."}
    example:
      say: {vi: "Hoa ăn chốt Q♠ của Lan. Sau đó Minh bốc lên và ù.", en: "Hoa eats Lan's chốt, Q♠. Later Minh draws and goes ù."}
      eaten: Qs
      seats:
        - {discards: Kd 9c Jh Qs}
        - {melds: [Qh Qd Qs], did: {vi: ăn chốt, en: ate the chốt}}
        - {melds: [Ah 2h 3h, 6s 7s 8s, 4d 4s 4c], did: {vi: ù, en: ù}}

  - key: den_feeder
    name: {vi: đánh chốt đền, en: đền for feeding a chốt}
    meaning: {vi: ăn chốt mà ù luôn thì nhà đánh chốt đền, en: whoever threw a chốt pays if its eater goes ù at once}
    brief: {vi: đánh chốt cho người ta ù luôn thì đền, en: a chốt that is eaten for ù means đền}
    question:
      vi: "Ăn chốt rồi ù luôn lượt ấy thì nhà đánh cây chốt có phải đền không?"
      en: "A player eats a chốt and goes ù in that turn. Does whoever threw it pay for all?"
    answers:
      - value: false
        is_yes: false
        label: {vi: Không đền, en: "No"}
        means: {vi: "Lan trả cây chốt, còn phần ù thì ai trả của người nấy.", en: "Lan pays for the chốt, and each pays their own share of the ù."}
      - value: true
        is_yes: true
        words: [đền]
        label: {vi: Phải đền, en: "Yes"}
        means: {vi: "Lan trả cây chốt, và trả luôn phần ù của cả làng.", en: "Lan pays for the chốt, and everybody's share of the ù too."}
    example:
      say: {vi: "Lan đánh chốt Q♠. Hoa ăn, và nhờ cây ấy mà ù.", en: "Lan throws the chốt Q♠. Hoa eats it, and with it goes ù."}
      eaten: Qs
      seats:
        - {discards: Kd 9c Jh Qs}
        - {melds: [Qh Qd Qs, Ah 2h 3h, 6s 7s 8s], did: {vi: ù, en: ù}}
        - {discards: Kc 10d 9h}

  - key: chips.ga
    name: {vi: gà, en: gà}
    meaning: {vi: "mỗi lần bị ăn góp vào gà; ai ù thì lấy hết", en: "put into the pot for each eaten card; an ù takes it all"}
    brief: {vi: "mỗi lần bị ăn góp gà {value} chip", en: "{value} to the gà for each eaten card"}
    question: {vi: "Có nuôi gà không? Mỗi lần bị ăn thì góp mấy chip?", en: "Do you keep a gà, a pot? What goes in for each eaten card?"}
    answers:
      - value: 0
        is_yes: false
        label: {vi: Không nuôi gà, en: No gà}
        means: {vi: "Lan chỉ trả cho Hoa.", en: "Lan pays only Hoa."}
      - value: 1
        is_yes: true
        label: {vi: "Góp {value}", en: "{value} each time"}
        means:
          vi: "Lan trả Hoa và bỏ thêm {value} vào gà. Gà dồn qua các ván, ai ù thì lấy hết."
          en: "Lan also puts {value} into the gà. It carries over until an ù takes it all."
    example:
      say: {vi: "Lan đánh J♥, Hoa ăn.", en: "Lan throws J♥, and Hoa eats it."}
      eaten: Jh
      seats:
        - {discards: Kd Jh, did: {vi: bị ăn, en: fed it}}
        - {discards: Qc}
        - {discards: Kc}

  - key: fixed_turns
    name: {vi: bốn lượt cố định, en: fixed turns}
    meaning: {vi: "mỗi nhà đúng bốn lượt, không chuyển bài, không tái", en: "four turns each: an eat shifts nothing, and no tái"}
    brief: {vi: "mỗi nhà đúng bốn lượt, không tái", en: "exactly four turns each, and no tái"}
    question: {vi: "Có người ăn thì có chuyển bài, đổi người hạ đầu không?", en: "Does an eat change who lays first?"}
    answers:
      - value: false
        is_yes: true
        words: [chuyển]
        label: {vi: Có chuyển bài, en: It moves on}
        means: {vi: "Mỗi lần ăn đẩy lượt hạ đầu sang nhà kế: Hoa hạ trước.", en: "Each eat passes the first lay one seat on, so Hoa lays first."}
      - value: true
        is_yes: false
        label: {vi: Cứ bốn lượt là hạ, en: Four turns each}
        means: {vi: "Ai cũng hạ ở lượt thứ tư, không có tái: Lan vẫn hạ trước.", en: "Everybody lays on the fourth turn, with no tái. Lan still lays first."}
    example:
      say: {vi: "Lan đi đầu, và bị Hoa ăn J♥. Mỗi nhà đã đánh ba cây.", en: "Lan opened, and Hoa ate her J♥. Each has thrown three cards."}
      eaten: Jh
      seats:
        - {discards: Kd Jh 9c, did: {vi: đi đầu, en: opened}}
        - {discards: Qc 10s 8d}
        - {discards: Kc Qs 7c}

  - key: tai
    name: {vi: tái, en: tái}
    meaning: {vi: ăn ở lượt hạ thì có tái, en: an eat on a laying turn adds a turn}
    brief: {vi: không chơi tái, en: no tái}
    unless: [fixed_turns]
    question: {vi: "Ăn ở lượt hạ thì nhà đã hạ có được tái không?", en: "After an eat on a laying turn, does a player who has laid get a tái?"}
    answers:
      - value: true
        is_yes: true
        label: {vi: Có tái, en: Tái}
        means: {vi: "Lan được thêm một lượt, và gửi được 9♣.", en: "Lan gets one more turn, and can send 9♣."}
      - value: false
        is_yes: false
        label: {vi: Không tái, en: No tái}
        means: {vi: "Minh hạ xong là hết ván, Lan chịu 9 điểm ấy.", en: "The hand ends when Minh has laid, and Lan keeps those 9 points."}
    example:
      say: {vi: "Lan hạ đầu. Hoa ăn 8♣ rồi hạ, nên nọc dư một cây.", en: "Lan laid first. Hoa eats 8♣ and lays, so the nọc has a card over."}
      eaten: 8c
      seats:
        - {discards: 8c, melds: [2h 3h 4h, Jh Jd Js], held: Ad 3s 9c}
        - {discards: Kd, melds: [6c 7c 8c]}
        - {did: {vi: sắp hạ, en: lays next}}

  - key: late_chot
    name: {vi: chốt ở lượt hạ, en: late chốt}
    meaning: {vi: chỉ cây đánh ở lượt hạ mới là chốt, en: only a discard made on a laying turn is a chốt}
    brief: {vi: chỉ cây đánh ở lượt hạ mới là chốt, en: only a laying turn's discard is a chốt}
    question: {vi: "Cây đánh cho nhà sắp hạ đầu đã tính là chốt chưa?", en: "Is the discard just before the first laying turn a chốt already?"}
    answers:
      - value: false
        is_yes: true
        words: [chốt, rồi]
        label: {vi: Là chốt rồi, en: It is a chốt}
        means: {vi: "Lan mà ăn 7♣ thì Minh trả giá chốt.", en: "If Lan eats 7♣, Minh pays the price of a chốt."}
      - value: true
        is_yes: false
        label: {vi: Chưa phải chốt, en: Not yet}
        means: {vi: "7♣ là cây thường. Chỉ cây đánh ở lượt hạ mới là chốt.", en: "7♣ is a plain card. Only a laying turn's discard is a chốt."}
    example:
      say: {vi: "Minh vừa đánh cây thứ ba là 7♣. Lan bốc nữa là hạ.", en: "Minh's third discard is 7♣. If Lan draws now, she lays."}
      offer: 7c
      seats:
        - {discards: Kd Jh 9c}
        - {discards: Qc 10s 8d}
        - {discards: Kc Qs 7c}

  - key: chips.chot_step
    name: {vi: chốt chồng, en: rising chốt}
    meaning: {vi: cây chốt sau đắt hơn cây chốt trước ngần này, en: each eaten chốt costs this much more than the last}
    brief: {vi: "mỗi chốt sau đắt thêm {value} chip", en: "each further chốt costs {value} more"}
    question: {vi: "Cây chốt bị ăn sau có đắt hơn cây trước không? Thêm mấy chip?", en: "Does each eaten chốt cost more than the one before? By how much?"}
    answers:
      - value: 0
        is_yes: false
        label: {vi: Bằng giá nhau, en: All the same}
        means: {vi: "Lan và Hoa trả như nhau.", en: "Lan and Hoa pay the same."}
      - value: 4
        is_yes: true
        label: {vi: "Thêm {value}", en: "{value} more"}
        means: {vi: "Hoa trả nhiều hơn Lan {value} chip; có cây thứ ba thì lại thêm {value}.", en: "Hoa pays {value} more than Lan, and a third would cost {value} more again."}
    example:
      say: {vi: "Hoa ăn chốt Q♠ của Lan, rồi Minh ăn chốt 5♣ của Hoa.", en: "Hoa eats Lan's chốt Q♠, and then Minh eats Hoa's chốt 5♣."}
      eaten: Qs 5c
      seats:
        - {discards: Qs}
        - {discards: 5c, melds: [Qh Qd Qs]}
        - {melds: [4c 5c 6c]}

  - key: send_to_own
    name: {vi: gửi phỏm mình, en: sending to your own}
    meaning: {vi: được gửi vào phỏm của chính mình, en: a card may be sent to your own laid phỏm}
    brief: {vi: chỉ được gửi sang nhà khác, en: cards are sent only to others}
    question: {vi: "Phỏm mình đã hạ có được gửi thêm vào không?", en: "May you send a card to a phỏm that you laid yourself?"}
    answers:
      - value: true
        is_yes: true
        label: {vi: Được gửi, en: "Yes"}
        means: {vi: "Lan gửi 8♥ vào phỏm của mình.", en: "Lan adds 8♥ to her own phỏm."}
      - value: false
        is_yes: false
        label: {vi: Chỉ gửi nhà khác, en: Only to others}
        means: {vi: "8♥ vẫn là rác.", en: "8♥ stays rác."}
    example:
      say: {vi: "Lan đã hạ 5♥ 6♥ 7♥. Được tái, Lan bốc lên 8♥.", en: "Lan has laid 5♥ 6♥ 7♥. On her tái she draws 8♥."}
      seats:
        - {melds: [5h 6h 7h], held: 8h, did: {vi: tái, en: tái}}
        - {melds: [Qh Qd Qs]}
        - {melds: [4c 5c 6c]}

  - key: lay_all
    name: {vi: hạ hết phỏm, en: laying every phỏm}
    meaning: {vi: có phỏm là phải hạ hết, en: no phỏm may stay in the hand after a laying turn}
    brief: {vi: có phỏm là phải hạ hết, en: every phỏm must be laid}
    question: {vi: "Đến lượt hạ, có được giữ lại một phỏm trên tay không?", en: "On your laying turn, may you keep a phỏm back in your hand?"}
    answers:
      - value: false
        is_yes: true
        label: {vi: Được giữ, en: You may}
        means: {vi: "Lan giữ lại cho khỏi bị gửi, nhưng ba cây ấy tính điểm.", en: "Lan keeps it from being sent to, and its cards count as points."}
      - value: true
        is_yes: false
        label: {vi: Phải hạ hết, en: All must be laid}
        means: {vi: "Lan phải hạ nốt, hoặc xé phỏm ấy ra mà đánh.", en: "Lan must lay it too, or else discard out of it."}
    example:
      say: {vi: "Lan đã hạ một phỏm, trên tay còn phỏm A♣ 2♣ 3♣.", en: "Lan has laid one phỏm, and still holds A♣ 2♣ 3♣."}
      seats:
        - {melds: [Jh Jd Js], held: Ac 2c 3c}
        - {discards: Qc 10s 8d}
        - {discards: Kc Qs 7c}

  - key: u_khan
    name: {vi: ù khan, en: ù khan}
    meaning: {vi: bài chia không có cạ thì ù khan, en: a dealt hand with no cạ wins}
    brief: {vi: không chơi ù khan, en: no ù khan}
    question: {vi: "Bài chia ra không có cạ nào thì có được ù khan không?", en: "Does a dealt hand with no cạ at all win, as ù khan?"}
    answers:
      - value: true
        is_yes: true
        label: {vi: Có ù khan, en: It wins}
        means: {vi: "Bài này thắng ngay.", en: "This hand wins at once."}
      - value: false
        is_yes: false
        label: {vi: Không tính, en: It is played}
        means: {vi: "Vẫn phải đánh như mọi bài khác.", en: "It is played like any other."}
    example:
      say: {vi: "Bạn nhấc bài lên và thấy thế này.", en: "You pick up these cards."}
      hand: Ah 2d 3s 4h 5d 7h 10d Js Kc

  - key: false_eat
    name: {vi: ăn láo, en: ăn láo}
    meaning: {vi: "chặn không cho ăn, hoặc phạt", en: "refuse ăn láo, or penalize it"}
    brief: {vi: ăn láo bị phạt, en: ăn láo is punished}
    question: {vi: "Ăn mà không có phỏm thì xử thế nào?", en: "What happens to a player who eats a card with no phỏm for it?"}
    answers:
      - value: refuse
        label: {vi: Trả lại cây, en: It is put back}
        means: {vi: "Nước ăn ấy không tính. Đánh với máy thì bạn được nhắc ngay.", en: "The eat does not count. Against bots, you are stopped at once."}
      - value: penalize
        label: {vi: Bắt đền, en: Đền}
        means: {vi: "Đến lượt hạ mới lộ, và người ăn láo đền cả làng.", en: "It shows at the laying, and the eater pays everybody."}
    example:
      say: {vi: "Bạn ăn 9♦ bằng 7♥ 8♥, nhưng ba cây khác chất.", en: "You eat 9♦ with 7♥ 8♥, but the suits differ."}
      hand: 7h 8h 9d
      eaten: 9d

  - key: den_three
    name: {vi: đền ba cây, en: đền for three cards}
    meaning: {vi: cho ăn ba cây để người ta ù thì đền, en: whoever feeds three cards to an ù pays for all}
    brief: {vi: cho ăn ba cây không phải đền, en: no đền for feeding three cards}
    question:
      vi: "Cho cửa dưới ăn ba cây rồi họ ù thì có phải đền không?"
      en: "A player eats three cards and goes ù. Does whoever fed them pay for all?"
    answers:
      - value: true
        is_yes: true
        words: [đền]
        label: {vi: Phải đền, en: "Yes"}
        means: {vi: "Lan trả ba cây bị ăn, và trả luôn phần ù của cả làng.", en: "Lan pays for the three cards, and everybody's share of the ù too."}
      - value: false
        is_yes: false
        label: {vi: Không đền, en: "No"}
        means: {vi: "Lan trả ba cây bị ăn, còn phần ù thì tính như mọi ván ù khác.", en: "Lan pays for the three cards, and the ù is paid like any other."}
    example:
      say: {vi: "Hoa ăn của Lan ba cây 3♥, 8♣, Q♦, và ù.", en: "Hoa eats 3♥, 8♣ and Q♦ from Lan, and goes ù."}
      eaten: 3h 8c Qd
      seats:
        - {discards: 3h 8c Qd}
        - {melds: [2h 3h 4h, 8s 8d 8c, 10d Jd Qd], did: {vi: ù, en: ù}}
        - {discards: Kc 9h}

  - key: chips.eat
    name: {vi: chip ăn, en: eaten cards}
    meaning: {vi: "cây ăn thứ nhất, thứ hai, thứ ba", en: "a first, second and third eaten card"}
    brief: {vi: "ba cây ăn giá {value} chip", en: "a player's three eats pay {value}"}
  - key: chips.chot
    name: {vi: chip chốt, en: a chốt}
    meaning: {vi: ăn chốt, en: an eaten chốt}
    brief: {vi: "chốt trả {value} chip", en: "a chốt pays {value}"}
  - key: chips.places
    name: {vi: chip thứ hạng, en: the places}
    meaning: {vi: "nhì, ba, bét", en: "second, third and fourth place"}
    brief: {vi: "nhì, ba, bét trả {value} chip", en: "the places pay {value}"}
  - key: chips.mom
    name: {vi: chip móm, en: móm}
    meaning: {vi: móm, en: móm}
    brief: {vi: "móm trả {value} chip", en: "móm pays {value}"}
  - key: chips.u
    name: {vi: chip ù, en: ù}
    meaning: {vi: "ù, mỗi nhà trả", en: "ù, from each player"}
    brief: {vi: "ù trả {value} chip", en: "ù pays {value}"}
  - key: chips.u_tron
    name: {vi: chip ù tròn, en: ù tròn}
    meaning: {vi: "ù tròn, mỗi nhà trả", en: "ù tròn, from each player"}
    brief: {vi: "ù tròn trả {value} chip", en: "ù tròn pays {value}"}
  - key: chips.u_khan
    name: {vi: chip ù khan, en: ù khan}
    meaning: {vi: "ù khan, mỗi nhà trả", en: "ù khan, from each player"}
    brief: {vi: "ù khan trả {value} chip", en: "ù khan pays {value}"}
