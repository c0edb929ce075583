# Hands that were played at a real table.
rules: {en: "House rules: {rules}.", vi: "Lệ bàn: {rules}."}
seating:
  en: "Play goes from you to your right. Name the others in that order, as in: Hoa, Minh, Lan."
  vi: "Vòng đánh đi sang tay phải bạn. Hãy kể tên các nhà theo thứ tự ấy, như: Hoa, Minh, Lan."
evening:
  en: "The score sheet has {names}. Say which you are, or name the others in turn order from your right."
  vi: "Sổ tính chip đang ghi {names}. Hãy cho biết bạn là ai, hoặc kể tên các nhà từ tay phải bạn."
i_am: {en: "I am {name}", vi: "Tôi là {name}"}
others: {en: "Who played with you? Type their names, or choose.", vi: "Bạn chơi với những ai? Gõ tên, hoặc chọn bên dưới."}
names: {en: "Who is playing? Type the names in turn order, with commas, or choose.", vi: "Bàn có những ai? Gõ tên theo vòng đánh, cách nhau dấu phẩy, hoặc chọn."}
names_how: {en: "(names, or the number of players; Enter: {first})", vi: "(các tên, hoặc số người; Enter: {first})"}
players: {en: "{count} players", vi: "{count} người"}
pot: {en: "How many chips were in the gà at the deal? Type the number.", vi: "Lúc chia bài, trong gà đang có bao nhiêu chip? Gõ số."}
pot_empty: {en: It was empty, vi: Gà chưa có gì}
pot_known: {en: "{pot}, as on the score sheet", vi: "{pot}, như trong sổ"}
pot_how: {en: "(Enter: {pot})", vi: "(Enter: {pot})"}
cards_example:
  en: "Type them in any order, as in: 9 10 Q hearts, 2d 6d, Ks. Or pick a rank, and then a card."
  vi: "Gõ theo thứ tự nào cũng được, như: 9 10 Q cơ, 2 6 rô, K bích. Hoặc chọn số, rồi chọn cây."
cards_how: {en: "(cards)", vi: "(các cây)"}
stop_how: {en: "(a card; Enter if none)", vi: "(một cây; chưa lấy thì Enter)"}
written: {en: "Written to {path}", vi: "Đã ghi ra {path}"}

entering: {en: Entering a hand, vi: Nhập ván}
go_on: {en: "One hand is half entered: {names}, {moves} {moves:move|moves} in.", vi: "Còn một ván đang nhập dở: {names}, được {moves} nước."}
resume: {en: Go on with it, vi: Nhập tiếp}
anew: {en: Enter another, vi: Nhập ván khác}
drop: {en: "Drop it, and enter another", vi: "Bỏ ván ấy, nhập ván khác"}
opener: {en: "Who opened, with ten cards?", vi: "Ai đi đầu, được chia mười cây?"}
dealt: {en: "Which {count} cards were you dealt?", vi: "Bạn được chia {count} cây nào?"}
dealt_more: {en: "{count} more: what else were you dealt?", vi: "Còn thiếu {count} cây. Bạn được chia cây nào nữa?"}
own_take: {en: "Your turn. Which card did you draw? Or did you eat {card}?", vi: "Đến lượt bạn. Bạn bốc được cây gì? Hay là ăn {card}?"}
own_take_how: {en: "(a card, eat, or forgotten)", vi: "(một cây, ăn, hoặc không nhớ)"}
own_discard: {en: "What did you discard?", vi: "Bạn đánh cây gì?"}
own_lay: {en: "Your laying turn. What did you lay and send, and then discard?", vi: "Lượt hạ của bạn. Bạn hạ gì, gửi gì, rồi đánh cây gì?"}
their_turn: {en: "What did {name} discard? If {name} ate {card}, type “eat” first.", vi: "{name} bốc rồi đánh cây gì? Nếu {name} ăn {card} thì gõ “ăn” trước."}
turn_how: {en: "(a card, eat, ù, forgotten or stop)", vi: "(một cây, ăn, ù, không nhớ, hoặc dừng)"}
their_discard: {en: "What did {name} discard?", vi: "{name} đánh cây gì?"}
discard_how: {en: "(a card, ù, forgotten or stop)", vi: "(một cây, ù, không nhớ, hoặc dừng)"}
laying_take: {en: "Did {name} draw, or eat {card}? A draw makes it a laying turn.", vi: "{name} bốc hay ăn {card}? Bốc lên là đến lượt hạ."}
laying_take_how: {en: "(draw or eat)", vi: "(bốc hoặc ăn)"}
their_lay_or_discard: {en: "{name}'s laying turn. Type what was laid or sent; one card is the discard.", vi: "{name} hạ gì, gửi gì? Hạ thì gõ cả phỏm; gõ một cây là cây đánh ra."}
lay_or_discard_how: {en: "(lay CARDS, send CARDS, a card, ù or stop)", vi: "(hạ CÁC CÂY, gửi CÁC CÂY, một cây, ù, hoặc dừng)"}
lay: {en: "Lay…", vi: "Hạ…"}
send: {en: "Send…", vi: "Gửi…"}
caught: {en: Ăn láo, vi: Ăn láo}
stop: {en: Stop here, vi: Dừng ở đây}
laid_what: {en: "{name} laid: {cards}", vi: "{name} hạ: {cards}"}
sent_what: {en: "What did {name} send?", vi: "{name} gửi cây nào?"}
which_u: {en: "Which sort of ù was {name}'s?", vi: "{name} ù kiểu nào?"}
left: {en: "{name} was left with {count} {count:card|cards}. Type the points, or the cards.", vi: "{name} còn {count} cây. Gõ số điểm, hoặc các cây ấy."}
left_how: {en: "(or: forgotten)", vi: "(hoặc: không nhớ)"}
forgotten: {en: Forgotten, vi: Không nhớ}
stopped: {en: "The hand stops here, before its end. Your decisions so far can be reviewed.", vi: "Ván chỉ nhập đến đây. Các nước bạn đã đi vẫn chấm được."}
why_stop:
  en: "To go on after all, undo. A draw of yours, or a discard that nobody ate, may be “forgotten”."
  vi: "Muốn nhập tiếp thì gõ lùi. Cây bạn bốc, hay cây đánh ra mà không ai ăn, quên thì cứ gõ “không nhớ”."
to_sheet: {en: "Add it to the score sheet too", vi: "Ghi cả vào sổ tính chip"}
to_sheet_how:
  en: "(Enter keeps the hand and reviews it; sheet adds it to the score sheet too; undo goes back)"
  vi: "(Enter để lưu và chấm ván; gõ ghi sổ để ghi cả vào sổ tính chip; gõ lùi để sửa)"
to_review: {en: Keep it and review, vi: Lưu và chấm ván}
to_review_how: {en: "(Enter keeps the hand and reviews it; undo goes back)", vi: "(Enter để lưu và chấm ván; gõ lùi để sửa)"}
draft_saved: {en: "What you entered is saved.", vi: "Đã lưu phần vừa nhập."}
how_to_resume: {en: "“phom enter” goes on with it.", vi: "Gõ “phom enter” để nhập tiếp."}
kept: {en: "The hand is kept, under “Past hands”.", vi: "Đã lưu ván vào mục “Các ván đã chơi”."}

card_how: {en: "(a card; Enter: {way_out})", vi: "(một cây; Enter: {way_out})"}
draw_again: {en: "Now it matters: which card did you draw in round {round}?", vi: "Bạn nhớ lại xem: vòng {round} bạn bốc được cây gì?"}
still_forgotten: {en: Still forgotten, vi: Vẫn không nhớ}
draw_found: {en: "So {card} is what you drew in round {round}.", vi: "Vậy {card} là cây bạn bốc ở vòng {round}."}
eaten_which: {en: "An eaten card must be named. Which did {name} eat?", vi: "Cây bị ăn thì phải ghi rõ. Cây {name} ăn là cây gì?"}
mending: {en: Mending the hand, vi: Sửa ván đang nhập}
which_fact: {en: "Which fact is wrong? Or type, as in: change 3s to 3c.", vi: "Chỗ nào sai? Hoặc gõ, như: sửa 3 bích thành 3 tép."}
mend_deal: {en: "The players, the opener or the gà: {names}", vi: "Người chơi, ai đi đầu, gà: {names}"}
mend_hand: {en: "Dealt: {cards}", vi: "Bài chia: {cards}"}
which_dealt: {en: "Which card were you not dealt?", vi: "Cây nào không có trong bài chia?"}
what_instead: {en: "What were you dealt in place of {card}?", vi: "Không phải {card} thì là cây gì?"}
fact: {en: "Round {round}, {name}: {deed}", vi: "Vòng {round}, {name} {deed}"}
drew: {en: "draw {card}", vi: "bốc {card}"}
was_left: {en: "{name} was left with {left}", vi: "{name} còn {left}"}
give_anew: {en: "Give this fact anew. The later ones are kept.", vi: "Nhập lại nước này. Các nước sau vẫn giữ nguyên."}
mended: {en: "Mended. The later facts still hold.", vi: "Đã sửa. Các nước sau vẫn khớp."}
no_longer_holds:
  en: "This no longer holds. {fact}. {why} Give it anew; the later facts are kept."
  vi: "Sửa xong thì nước này thành sai. {fact}. {why} Hãy nhập lại; các nước sau vẫn giữ."

snapshot: {en: "What should I throw?", vi: "Nên đánh cây nào?"}
held: {en: "Which cards do you hold, with this turn's card and any that you ate?", vi: "Bạn đang cầm những cây nào, tính cả cây vừa lấy và các cây đã ăn?"}
held_more: {en: "What else do you hold?", vi: "Bạn còn cầm cây nào nữa?"}
held_tenth: {en: "That is nine. Which card have you just drawn or eaten?", vi: "Được chín cây rồi. Bạn vừa bốc hay ăn cây nào?"}
not_taken: {en: None yet, vi: Chưa lấy bài}
own_discards: {en: "What have you discarded? Type the cards in order.", vi: "Bạn đã đánh những cây nào? Gõ theo thứ tự."}
discards: {en: "What has {name} discarded? Type the cards in order.", vi: "{name} đã đánh những cây nào? Gõ theo thứ tự."}
discards_how: {en: "(Enter: none)", vi: "(Enter: chưa đánh)"}
no_discards: {en: Nothing yet, vi: Chưa đánh cây nào}
marking:
  en: "Go by who threw a card, not where it lies now. Put an eaten one in brackets: Kd (Jh) 9s."
  vi: "Tính theo người đánh, kể cả cây đã chuyển đi. Cây bị ăn thì để trong ngoặc: K rô (J cơ) 9 bích."
done_how: {en: "(Enter ends; undo goes back)", vi: "(Enter là xong; gõ lùi để sửa)"}

past: {en: Past hands, vi: Các ván đã chơi}
when: {en: "{at:%Y-%m-%d %H:%M}", vi: "{at:%d/%m/%Y %H:%M}"}
real_table: {en: "real, {count} players", vi: "bàn thật {count} người"}
with: {en: "with {names}", vi: "với {names}"}
bots_table: {en: "bots, {count} players", vi: "với máy, {count} người"}
lesson_table: {en: "guided, {count} players", vi: "ván mẫu {count} người"}
no_result: {en: "Result unknown.", vi: "Không rõ kết quả."}
cost: {en: "cost {chips:.1f} chips", vi: "thiệt {chips:.1f} chip"}
older: {en: Older hands, vi: Các ván cũ hơn}
newer: {en: Newer hands, vi: Các ván mới hơn}
no_past: {en: "You have not played or entered a hand yet.", vi: "Bạn chưa đánh hay nhập ván nào."}
past_usage: {en: "“phom hands NUMBER” reviews one.", vi: "Gõ “phom hands SỐ” để xem lại một ván."}
