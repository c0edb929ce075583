# One sentence for each reason code. The rules core first, then typed text, files, content and commands.
meld_short:
  en: "{cards} is no phỏm: a phỏm needs at least three cards."
  vi: "{cards} chưa thành phỏm: phỏm phải có ít nhất ba cây."
meld_suits:
  en: "{cards} is no phỏm: the ranks follow on, but the suits differ."
  vi: "{cards} không phải phỏm: số thì liền nhau nhưng lại khác chất."
meld_mixed:
  en: "{cards} is no phỏm: the cards are neither all of one rank nor all of one suit."
  vi: "{cards} không phải phỏm: các cây không cùng một số, cũng không cùng một chất."
meld_wraps:
  en: "{cards} is no phỏm: the ace is low only, so nothing runs on from K to A."
  vi: "{cards} không phải phỏm: át là cây nhỏ nhất, không nối được với K."
meld_gap:
  en: "{cards} is no phỏm: the run lacks {gaps:and}."
  vi: "{cards} không phải phỏm: dây còn hụt {gaps:and}."
ca_size:
  en: "{cards} is no cạ: a cạ is exactly two cards."
  vi: "{cards} không phải cạ: cạ có đúng hai cây."
ca_suits:
  en: "{cards} is no cạ: the suits differ, and so do the ranks."
  vi: "{cards} không phải cạ: vừa khác chất vừa khác số."
ca_wraps:
  en: "{cards} is no cạ: the ace is low only, so it never joins a K or a Q."
  vi: "{cards} không phải cạ: át là cây nhỏ nhất, không nối được với K hay Q."
ca_far:
  en: "{cards} is no cạ: they are too far apart for one card to join them."
  vi: "{cards} không phải cạ: cách nhau xa quá, thêm một cây vẫn chưa liền."
eat_no_ca:
  en: "{card} cannot be eaten: no two cards in the hand make a phỏm with it."
  vi: "Không ăn được {card}: trên tay không có cạ nào ghép với nó thành phỏm."
two_eaten:
  en: "{cards} would hold the eaten cards {eaten:and}, and each eaten card needs a phỏm of its own."
  vi: "{cards} có {eaten:and} đều là cây ăn, mà mỗi cây ăn phải nằm ở một phỏm riêng."
ca_needed:
  en: "{ca} cannot go with {card}: without them, the eaten {eaten:and} would be short of a phỏm."
  vi: "Không ghép {ca} với {card} được: lấy cạ ấy đi thì {eaten:and} đã ăn không còn đủ phỏm."
fourth_eat:
  en: "Nobody eats a fourth card: ten cards cannot make four phỏm."
  vi: "Không ai được ăn cây thứ tư: mười cây không xếp nổi bốn phỏm."
discard_eaten:
  en: "{card} was eaten, and an eaten card can never be discarded."
  vi: "{card} là cây đã ăn, không bao giờ được đánh đi."
bound:
  en: "{cards} is bound: without it, the eaten {eaten:and} {eaten:has no phỏm|cannot each have a phỏm}."
  vi: "{cards} bị trói: thiếu nó thì cây ăn {eaten:and} {eaten:không còn phỏm|không còn đủ mỗi cây một phỏm}."
strands:
  en: "If {cards} go together, the eaten {eaten:and} {eaten:has no phỏm|cannot each have a phỏm}."
  vi: "Hạ {cards} thì cây ăn {eaten:and} {eaten:không còn phỏm|không còn đủ mỗi cây một phỏm}."
uncovered:
  en: "The eaten {eaten:and} {eaten:has no phỏm|cannot each have a phỏm of their own} in this hand."
  vi: "Với bài này, {eaten:and} đã ăn {eaten:không có phỏm|không thể mỗi cây một phỏm riêng}."
hand_over: {en: "The hand is already over.", vi: "Ván đã kết thúc rồi."}
not_your_turn: {en: "It is another player's turn.", vi: "Đang là lượt của nhà khác."}
take_first:
  en: "A turn starts by taking a card: draw from the nọc, or eat the discard."
  vi: "Đến lượt thì phải lấy bài trước đã: bốc ở nọc hoặc ăn cây vừa đánh."
taken_already:
  en: "A card has already been taken this turn, and a turn takes only one."
  vi: "Lượt này đã lấy bài rồi, mỗi lượt chỉ lấy một cây."
opening_discard:
  en: "The opener has ten cards already, so the opening turn is only a discard."
  vi: "Người đi đầu đã có mười cây nên lượt đầu chỉ đánh, không bốc."
not_laying:
  en: "It is too early to lay or send: the nọc holds {stock}, and laying starts when it holds fewer than {players}."
  vi: "Chưa đến lúc hạ hay gửi: nọc còn {stock} cây, phải còn dưới {players} cây mới vào vòng hạ."
row_is_full: {en: "Your row has three, so this is your laying turn. {why}", vi: "Hàng bạn đã có ba cây, nên đây là lượt hạ. {why}"}
row_too_short:
  en: "It is too early: you lay and send when three discards lie in your row, and it has {count}."
  vi: "Chưa đến lúc: hàng mình có ba cây rồi mới được hạ và gửi, mà giờ mới có {count}."
not_fourth_turn:
  en: "It is too early to lay or send: at this table everybody lays on the fourth turn."
  vi: "Chưa đến lúc hạ hay gửi: bàn này ai cũng hạ ở lượt thứ tư."
lay_all:
  en: "That would leave the phỏm {meld} in the hand, and at this table every phỏm must be laid."
  vi: "Đánh thế thì trên tay vẫn còn phỏm {meld}, mà bàn này có phỏm là phải hạ hết."
send_to_own:
  en: "At this table cards are sent only to other players' phỏm, so {card} cannot go to the sender's own."
  vi: "Bàn này chỉ cho gửi sang phỏm nhà khác, nên không gửi {card} vào phỏm của chính mình được."
not_held: {en: "{cards:and} {cards:is|are} not in the hand.", vi: "Trên tay không có {cards:and}."}
which_cards: {en: "Name the cards too, as in “lay 9h 10h Jh” or “send 8h”.", vi: "Hãy ghi cả tên cây, như “hạ 9 10 J cơ” hay “gửi 8 cơ”."}
not_on_offer:
  en: "{card} is not on offer: you can eat only what the player on your left has just discarded, {offer}."
  vi: "Không ăn được {card}: chỉ được ăn cây nhà bên trái vừa đánh là {offer}."
lay_eaten_first:
  en: "Lay a phỏm with the eaten {eaten:and} first: every eaten card goes down before the discard."
  vi: "Phải hạ phỏm có {eaten:and} trước đã: cây đã ăn phải hạ hết rồi mới được đánh."
send_before_lay:
  en: "Only a player who has laid a phỏm may send."
  vi: "Phải hạ được ít nhất một phỏm rồi mới được gửi."
send_eaten:
  en: "{card} was eaten, so it cannot be sent: it must be laid in a phỏm of its own."
  vi: "{card} là cây đã ăn nên không gửi được: phải hạ nó trong một phỏm riêng."
send_no_target: {en: "No phỏm on the table holds {target}.", vi: "Trên bàn không có phỏm nào chứa {target}."}
send_misfit:
  en: "{card} does not fit {meld}, which can take only {takes:or}."
  vi: "{card} không gửi được vào {meld}: phỏm này chỉ nhận {takes:or}."
send_full:
  en: "{card} does not fit {meld}, which is complete."
  vi: "{card} không gửi được vào {meld}: phỏm này đã đủ bộ."
send_nowhere: {en: "{card} fits no phỏm on the table.", vi: "Trên bàn không có phỏm nào nhận {card}."}
no_u:
  en: "That is not ù yet: at best {left} stay outside phỏm, and ù allows one such card."
  vi: "Chưa ù được: xếp khéo nhất vẫn thừa {left}, mà ù thì chỉ được thừa một cây."
own_deal: {en: "That is {count} {count:card|cards}. Everybody but the opener is dealt nine.", vi: "Thế là {count} cây. Nhà không đi đầu được chia chín cây."}
own_deal_opener: {en: "That is {count} {count:card|cards}. The opener is dealt ten.", vi: "Thế là {count} cây. Người đi đầu được chia mười cây."}
in_own_hand:
  en: "{cards:and} {cards:is|are} in your own hand already, and the deck has one of each card."
  vi: "{cards:and} đang ở trên tay bạn rồi, mà bộ bài mỗi cây chỉ có một."
face_up_already:
  en: "{cards:and} {cards:lies|lie} face up on the table already, and the deck has one of each card."
  vi: "{cards:and} đã ra trên bàn rồi, mà bộ bài mỗi cây chỉ có một."
draw_which: {en: "This draw is your own, so name the card, as in “draw 7c”.", vi: "Lượt này là bạn bốc, nên phải ghi cả cây bốc được, như “bốc 7 tép”."}
draw_unseen:
  en: "This draw is another player's, and you did not see its card. Write “draw” alone, or check whose turn it is."
  vi: "Lượt này nhà khác bốc nên bạn không biết là cây gì. Chỉ ghi “bốc”, hoặc xem lại đang đến lượt ai."
no_unseen_ca:
  en: "{card} cannot have been eaten: every cạ for it needs a card that you have seen, or that another eaten card needs."
  vi: "Không ai ăn được {card}: cạ nào ăn nó cũng cần một cây bạn đã thấy, hoặc một cây phải dành cho cây ăn khác."
last_unseen_ca:
  en: "That would leave no cạ for the eaten {eaten:and}, so this card or an earlier one must be wrong."
  vi: "Thế thì {eaten:and} đã ăn không còn cạ nào. Vậy cây này hoặc một cây trước đó bị nhớ nhầm."
too_few_held:
  en: "This player does not hold that many cards, counting a phỏm for each eaten card."
  vi: "Nhà này không còn đủ chừng ấy cây, nếu tính cả phỏm cho mỗi cây đã ăn."
no_hidden_u:
  en: "This player cannot be ù: no choice of the cards that you have not seen would make it."
  vi: "Nhà này không thể ù được: các cây bạn chưa thấy ghép kiểu gì cũng không đủ."
left_too_early: {en: "The cards left are shown at the end, and this hand is not over.", vi: "Hết ván mới lật bài còn lại, mà ván này chưa hết."}
left_own: {en: "By the moves, you were left with {cards}: {points} points.", vi: "Theo các nước đã ghi thì bạn còn {cards}, tức {points} điểm."}
left_count: {en: "This player was left with {held} {held:card|cards}, not {count}.", vi: "Nhà này còn {held} cây, không phải {count}."}
left_points:
  en: "This player was left with {count} {count:card|cards}, which can only have been {least} to {most} points."
  vi: "Nhà này còn {count} cây, nên chỉ có thể từ {least} đến {most} điểm."
cannot_end_in_u:
  en: "The moves do not end in a plain ù by that player. An ù is the move “u”, or laying down to one card."
  vi: "Các nước đã ghi không kết thúc bằng ù thường của nhà ấy. Ù thì phải có nước “ù”, hoặc hạ đến khi còn một cây."
cannot_end_in_u_tron:
  en: "The moves do not end in an ù by that player that could be tròn. An ù is the move “u”, or laying down to one card."
  vi: "Các nước đã ghi không thể kết thúc bằng ù tròn của nhà ấy. Ù thì phải có nước “ù”, hoặc hạ đến khi còn một cây."
cannot_end_in_u_khan:
  en: "Another player's ù khan needs “by”, no moves, and a house that plays it."
  vi: "Muốn ghi nhà khác ù khan thì phải có “by”, không có nước đi nào, và bàn có chơi ù khan."
cannot_end_in_false_eat:
  en: "Ăn láo needs “false_eat: penalize”, and moves that stop as the eater takes a card on a laying turn."
  vi: "Muốn ghi ăn láo thì phải có “false_eat: penalize”, và nước cuối là nhà ấy lấy bài ở lượt hạ."
discard_counts:
  en: "Counted from the opener, the players have thrown {counts} cards. Turns go round, so one is missing or is one too many."
  vi: "Tính từ người đi đầu, số cây các nhà đã đánh là {counts}. Đánh theo vòng thì không thể thế: có nhà bị thiếu hoặc thừa cây."
snapshot_hand:
  en: "That is {count} {count:card|cards}. With this turn's card taken you hold ten, eaten ones included; before that, nine."
  vi: "Thế là {count} cây. Lấy bài xong thì bạn có mười cây, tính cả cây ăn; chưa lấy thì chín."
snapshot_too_late:
  en: "By these discards somebody has had a laying turn. A snapshot is for before that; enter the whole hand instead."
  vi: "Theo số cây đã đánh thì đã có nhà qua lượt hạ. Cách hỏi nhanh này chỉ dùng trước đó; hãy nhập cả ván."
players: {en: "Phỏm is for 2 to 4 players, not {count}.", vi: "Phỏm chơi từ 2 đến 4 người, ở đây lại là {count}."}
repeated_card:
  en: "{cards:and} {cards:appears|appear} twice, and the deck has one of each card. Change or remove one."
  vi: "{cards:and} xuất hiện hai lần, mà bộ bài mỗi cây chỉ có một. Hãy đổi hoặc bỏ bớt."
deal_hand:
  en: "Seat {seat} is dealt {count} {count:card|cards}, and must have {due}."
  vi: "Nhà {seat} được chia {count} cây, đúng ra phải là {due}."
deal_stock:
  en: "The nọc (stock) has {count} {count:card|cards}, and must have {due} for this many players."
  vi: "Nọc (stock) có {count} cây, với số người này phải là {due}."
hand_size: {en: "A hand has 1 to 10 cards, not {count}.", vi: "Bài trên tay có từ 1 đến 10 cây, ở đây lại là {count}."}
eaten_not_held:
  en: "The eaten {cards:and} must be listed in the hand too."
  vi: "Cây đã ăn {cards:and} cũng phải ghi trong bài trên tay."
offer_too_late:
  en: "A hand of ten has taken its card already, so nothing can be on offer. Give at most nine cards."
  vi: "Bài mười cây là đã lấy bài rồi, không ăn thêm được nữa. Hãy cho tối đa chín cây."
table_group: {en: "Every group on the table must be a phỏm. {why}", vi: "Nhóm nào trên bàn cũng phải là phỏm. {why}"}

text_too_long: {en: "That is longer than the limit of {limit} characters.", vi: "Dài quá mức cho phép là {limit} ký tự."}
not_a_card:
  en: "“{text}” is not a card. Write a rank and a suit, such as Ks, 10h or queen of hearts."
  vi: "“{text}” không phải tên cây bài. Hãy ghi số rồi đến chất, ví dụ K bích, 10 cơ hay Ks."
ambiguous:
  en: "“{text}” could be {readings:or}. Write the rank and the suit of the one you mean."
  vi: "“{text}” có thể là {readings:or}. Hãy ghi rõ cả số lẫn chất."
which_suits:
  en: "“{text}” does not say which suits. Name them, as in “7 hearts diamonds”."
  vi: "“{text}” là những chất nào? Hãy ghi thêm chất, ví dụ “7 cơ rô”."
which_suits_held:
  en: "“{text}” does not match the cards here, which are {cards}. Name the suits."
  vi: "“{text}” không khớp với bài, vì ở đây có {cards}. Hãy ghi thêm chất."
no_card: {en: "Name a card, such as Ks or 10h.", vi: "Hãy ghi tên cây bài, ví dụ K bích hay 10 cơ."}
one_card: {en: "Name one card only, not {cards}.", vi: "Chỉ chọn một cây thôi, bạn vừa ghi {cards}."}
not_a_move:
  en: "“{text}” is not a move. Moves look like: draw, eat, discard Ks, lay 9h 10h Jh, send 8h to 9h, u."
  vi: "“{text}” không phải nước đi. Các nước đi: bốc, ăn, đánh K bích, hạ 9 cơ 10 cơ J cơ, gửi 8 cơ vào 9 cơ, ù."
misspelt_move: {en: "“{text}” is not a move. Did you mean “{verbs}”?", vi: "“{text}” không phải nước đi. Có phải bạn định gõ “{verbs}”?"}
draw_alone: {en: "Write “draw” alone: the card is whatever lies on top of the nọc.", vi: "Chỉ cần ghi “bốc”: bốc thì được cây trên cùng của nọc."}
send_where:
  en: "Say where {card} goes: add “to” and a card of that phỏm."
  vi: "Gửi {card} vào đâu? Hãy thêm “vào” và một cây của phỏm ấy."
send_which: {en: "{card} fits more than one phỏm: {sends:or}.", vi: "{card} gửi được nhiều chỗ: {sends:or}."}
not_a_number: {en: "“{text}” is not a whole number. Answer in digits.", vi: "“{text}” không phải một con số. Hãy gõ số, như 5."}
not_a_choice: {en: "“{text}” is not one of the choices: {options:or}.", vi: "Không có lựa chọn “{text}”. Hãy chọn {options:or}."}
not_pairs:
  en: "A cạ is two cards, so name the cards in pairs. A card that is in two cạ is named twice."
  vi: "Mỗi cạ có hai cây nên hãy ghi theo từng cặp. Cây nào nằm trong hai cạ thì ghi hai lần."
not_everybody: {en: "Name each of {names:and} once, the winner first.", vi: "Hãy kể đủ {names:and}, mỗi người một lần, người nhất trước."}
unfinished_turn: {en: "The turn must end with a discard or an ù.", vi: "Lượt phải kết thúc bằng một cây đánh ra hoặc ù."}

file_missing: {en: "There is no such file or folder.", vi: "Không có tệp hay thư mục này."}
file_is_folder: {en: "This is a folder, and a file is needed.", vi: "Đây là thư mục, cần một tệp."}
file_forbidden: {en: "Permission is denied, or the disk is read-only.", vi: "Không có quyền truy cập, hoặc ổ đĩa chỉ cho đọc."}
file_forbidden_or_in_use:
  en: "Another program has this file open, or permission is denied. Close that program, and try again."
  vi: "Tệp đang được chương trình khác mở, hoặc không có quyền truy cập. Hãy đóng chương trình đó rồi thử lại."
file_in_use: {en: "Another program is using this file. Try again when it has finished.", vi: "Chương trình khác đang dùng tệp này. Đợi nó xong rồi hãy thử lại."}
file_link_loop: {en: "This is a link that leads back to itself.", vi: "Đây là một liên kết trỏ vòng về chính nó."}
file_name_long: {en: "The name is too long for a file.", vi: "Tên tệp dài quá."}
output_closed: {en: "Standard output is closed, so there is nowhere to print to.", vi: "Đầu ra chuẩn đã bị đóng nên không in được gì."}
disk_full: {en: "The disk is full.", vi: "Ổ đĩa đã đầy."}
file_failed: {en: "The system could not use this file ({code}).", vi: "Hệ thống không dùng được tệp này ({code})."}
file_exists: {en: "This file exists already, and is left as it is. Choose another name.", vi: "Tệp này đã có và được giữ nguyên. Hãy chọn tên khác."}
file_too_big: {en: "The file is larger than the limit of {limit} MB.", vi: "Tệp lớn quá mức cho phép là {limit} MB."}
file_encoding:
  en: "This is not Unicode text. Save the file again as plain text in UTF-8; phom cannot read a Word document."
  vi: "Chỗ này không phải văn bản Unicode. Hãy lưu lại tệp thành văn bản thuần (Plain Text, UTF-8); phom không đọc được tệp Word."
file_empty: {en: "The file is empty.", vi: "Tệp trống."}
newer_version:
  en: "This is format version {found}, and this phom reads up to version {known}. Upgrade phom to open it."
  vi: "Tệp dùng định dạng phiên bản {found}, bản phom này mới đọc được đến phiên bản {known}. Hãy nâng cấp phom."
yaml_syntax:
  en: "This is not valid YAML. Check the indentation here, and put quotes round text that starts with a sign."
  vi: "Chỗ này sai cú pháp YAML. Hãy xem lại thụt lề, và đặt trong ngoặc kép những câu mở đầu bằng ký hiệu."
yaml_tab: {en: "This line is indented with a tab. Use spaces.", vi: "Dòng này thụt lề bằng phím tab. Hãy dùng dấu cách."}
yaml_space: {en: "Put a space after the dash that starts an item, and after the colon of a key.", vi: "Sau dấu gạch đầu dòng và sau dấu hai chấm của khóa phải có một dấu cách."}
yaml_hash:
  en: "A # starts a comment, so “{text}” is dropped. Put straight quotes round the whole sentence: {key}: \"… # …\""
  vi: "Dấu # mở đầu một ghi chú, nên “{text}” bị bỏ mất. Hãy đặt cả câu trong ngoặc kép: {key}: \"… # …\""
yaml_comment:
  en: "A # starts a comment, so “{text}” is dropped. Put quotes round the whole sentence: {key}: \"… # …\". If a comment is meant, put two spaces before the # and one after."
  vi: "Dấu # mở đầu một ghi chú, nên “{text}” bị bỏ mất. Hãy đặt cả câu trong ngoặc kép: {key}: \"… # …\". Nếu đúng là ghi chú thì để hai dấu cách trước # và một dấu cách sau."
yaml_sign:
  en: "YAML takes “{text}” for a sign of its own, and drops it from the sentence. Put quotes round the whole sentence."
  vi: "YAML coi “{text}” là ký hiệu riêng và bỏ nó khỏi câu. Hãy đặt cả câu trong ngoặc kép."
record_not_indented:
  en: "The record must be indented under “{key}:”. Put {spaces} more spaces before each of its lines, from here on. Or let a review save it as a puzzle or a guided hand."
  vi: "Biên bản phải thụt lề vào dưới “{key}:”. Hãy thêm {spaces} dấu cách trước mỗi dòng của nó, từ dòng này trở đi. Hoặc mở phần xem lại ván rồi chọn lưu thành câu đố hay ván mẫu."
file_misnamed:
  en: "This file is not used, as its name does not end in .yaml. Rename it “{name}”; Notepad needs “Save as type: All files” for that."
  vi: "Tệp này không được dùng vì tên không kết thúc bằng .yaml. Hãy đổi tên thành “{name}”; trong Notepad phải chọn “Save as type: All files”."
file_from_word:
  en: "This is a word processor's document, which phom cannot read. Save it as plain text in UTF-8, with a name that ends in .yaml."
  vi: "Đây là tệp Word, phom không đọc được. Hãy lưu thành văn bản thuần (Plain Text, UTF-8), đặt tên có đuôi .yaml."
say_needs_move:
  en: "To give this move words, write it as “- move: {move}”, with “say:” on the next line, under “move”."
  vi: "Muốn thêm lời cho nước này thì ghi “- move: {move}”, rồi “say:” ở dòng dưới, thẳng hàng với “move”."
guided_needs_every_card:
  en: "This record has only one player's cards, and a guided hand needs them all. Save it as a file; “phom new NAME --from FILE” makes up the rest."
  vi: "Biên bản này chỉ có bài của một nhà, mà ván mẫu cần bài cả làng. Hãy lưu nó ra tệp rồi gõ “phom new TÊN --from TỆP” để máy dựng nốt."
right_is_a_place:
  en: "Warning: “right: {text}” is a place in the list, and so means “{right}”. For “{other}”, write its words."
  vi: "Lưu ý: “right: {text}” là số thứ tự, tức là “{right}”. Nếu định chọn “{other}” thì hãy ghi đủ chữ."
misspelt_theme:
  en: "Warning: “{text}” counts as a theme of your own. Did you mean “{theme}”?"
  vi: "Lưu ý: “{text}” sẽ được coi là một chủ đề riêng của bạn. Có phải bạn định ghi “{theme}”?"
theme_not_played:
  en: "Under your house rules there is no puzzle on “{theme}”."
  vi: "Theo lệ bàn đang dùng thì không có câu đố nào về “{theme}”."
yaml_colon:
  en: "A colon is out of place here. Put quotes round text that holds a colon, and check the indentation."
  vi: "Dấu hai chấm ở đây sai chỗ. Câu có dấu hai chấm thì đặt trong ngoặc kép, và xem lại thụt lề."
yaml_unclosed:
  en: "A quote or a bracket that opens here does not close properly. Close it, and put quotes round the text inside."
  vi: "Dấu ngoặc mở ở đây chưa được đóng đúng. Hãy đóng lại, và đặt câu bên trong vào ngoặc kép."
yaml_key: {en: "A key must be a word. Put quotes round text with braces.", vi: "Khóa phải là một từ. Câu có ngoặc nhọn thì đặt trong ngoặc kép."}
yaml_documents: {en: "A second document starts here. Keep one to a file.", vi: "Từ đây là tài liệu thứ hai. Mỗi tệp chỉ chứa một tài liệu."}
yaml_alias:
  en: "*{name} refers to nothing above it. Put quotes round text that starts with *."
  vi: "*{name} không trỏ tới mục nào ở trên. Câu mở đầu bằng dấu * thì đặt trong ngoặc kép."
yaml_too_deep: {en: "The nesting is deeper than the limit of {limit} levels.", vi: "Lồng nhau sâu quá mức cho phép là {limit} tầng."}
yaml_too_many_aliases:
  en: "Aliases expand to more than the limit of {limit} values."
  vi: "Các tham chiếu (*) bung ra quá mức cho phép là {limit} giá trị."
repeated_key:
  en: "The key “{key}” is repeated from line {first}. Keep one; or if a new item starts here, put “- ” before it."
  vi: "Khóa “{key}” đã có ở dòng {first}. Chỉ giữ lại một; nếu đây là mục mới thì thêm “- ” ở đầu."
misspelt_key: {en: "Unknown key “{key}”. Did you mean “{keys}”?", vi: "Không có khóa “{key}”. Có phải bạn định ghi “{keys}”?"}
unknown_key: {en: "Unknown key “{key}”. The keys here are: {keys}.", vi: "Không có khóa “{key}”. Ở đây dùng được: {keys}."}
stray_words:
  en: "“{key}” is no key. Inside {{ }} a comma ends the text before it, so put quotes round text that holds one."
  vi: "“{key}” không phải là khóa. Trong {{ }} dấu phẩy sẽ ngắt câu, nên câu có dấu phẩy phải đặt trong ngoặc kép."
missing_key: {en: "“{key}” is missing or empty. Add it.", vi: "Khóa “{key}” bị thiếu hoặc để trống. Hãy thêm vào."}
want_text:
  en: "“{key}” needs text. Put quotes round text that holds a colon or starts with a bracket."
  vi: "“{key}” cần một đoạn chữ. Câu có dấu hai chấm hay mở đầu bằng dấu ngoặc thì đặt trong ngoặc kép."
want_number: {en: "“{key}” needs a whole number from {lowest} to {highest}.", vi: "“{key}” cần một số nguyên từ {lowest} đến {highest}."}
want_flag: {en: "“{key}” needs true or false, not “{text}”.", vi: "“{key}” chỉ nhận true (có) hoặc false (không), không nhận “{text}”."}
want_one_of: {en: "“{key}” cannot be “{text}”. Use {options:or}.", vi: "“{key}” không nhận “{text}”. Hãy dùng {options:or}."}
want_list: {en: "“{key}” needs a list, with “- ” before each item.", vi: "“{key}” cần một danh sách, mỗi mục mở đầu bằng “- ”."}
want_size: {en: "“{key}” needs a list of {size} numbers.", vi: "“{key}” cần một danh sách {size} số."}
want_mapping: {en: "Keys with values are needed here, as in {{{first}: …}}. The keys include: {keys}.", vi: "Chỗ này cần các khóa kèm giá trị, ví dụ {{{first}: …}}. Trong đó có: {keys}."}
group_split:
  en: "“{key}” lists whole phỏm, and these are single cards. For one phỏm write {key}: [{group}]."
  vi: "“{key}” là danh sách các phỏm, mà đây lại là từng cây lẻ. Nếu là một phỏm, hãy ghi {key}: [{group}]."
at_line: {en: "{path}:{line}: {why}", vi: "{path}:{line}: {why}"}
bad_move: {en: "Move {number}: {why}", vi: "Nước thứ {number}: {why}"}
names_count: {en: "There are {count} names for {players} players.", vi: "Có {count} tên mà bàn có {players} người."}
bad_name: {en: "“{text}” will not do as a name. Use letters, {limit} at most, and put commas between names.", vi: "“{text}” không dùng làm tên được. Tên phải có chữ, dài không quá {limit} ký tự, các tên cách nhau bằng dấu phẩy."}
same_name: {en: "Two players are called “{text}”. Give one of them another name.", vi: "Có hai người cùng tên “{text}”. Hãy gọi một người khác đi."}
no_such_name: {en: "“{text}” is none of the players. Use {options:or}.", vi: "Không có ai là “{text}”. Hãy dùng {options:or}."}
want_left: {en: "“left” needs each player's seat or name and then the cards or points, as in {{0: 3d 5s, 2: 17}}.", vi: "Dưới “left” hãy ghi chỗ ngồi hoặc tên, rồi các cây hay số điểm, như {{0: 3 rô 5 bích, 2: 17}}."}
mark_after_card: {en: "Mark an eaten card with brackets round it, or a star after it.", vi: "Cây bị ăn thì để trong ngoặc, hoặc thêm dấu * phía sau."}
not_learners_turn:
  en: "It is another seat's turn (seat {seat}), and only the learner's cards are known. Add the moves up to your own turn."
  vi: "Đang đến lượt nhà khác (chỗ số {seat}), mà ở đây chỉ biết bài của bạn. Hãy ghi tiếp cho đến lượt bạn."
only_own_seat: {en: "This record has only the cards of seat {seat}, so no other can be reviewed.", vi: "Biên bản này chỉ có bài của chỗ số {seat}, nên không chấm được nhà khác."}
needs_every_card:
  en: "This record has only one player's cards, and playing on needs them all. “phom review” and “phom hint” take it."
  vi: "Biên bản này chỉ có bài của một nhà, mà đánh tiếp thì cần bài cả làng. Hãy dùng “phom review” hoặc “phom hint”."
cannot_complete: {en: "No hidden cards were found with which this hand goes the same way.", vi: "Không dựng được bài các nhà khác sao cho ván vẫn diễn ra như cũ."}
is_a_snapshot: {en: "This is a snapshot, with no moves. Open it with “phom hint”.", vi: "Tệp này chỉ ghi một thế bài, không có các nước đi. Hãy mở bằng “phom hint”."}
no_such_seat: {en: "There is no seat {seat}: the seats are 0 to {last}.", vi: "Không có nhà {seat}: các nhà đánh số từ 0 đến {last}."}

unknown_kind:
  en: "There is no puzzle kind “{text}”. Use {options:or}; your own words go under “say”."
  vi: "Không có dạng câu đố “{text}”. Hãy dùng {options:or}; lời của bạn thì ghi ở “say”."
unknown_theme: {en: "There is no theme “{text}”. Use {options:or}.", vi: "Không có chủ đề “{text}”. Hãy dùng {options:or}."}
unknown_term:
  en: "The glossary has no term “{text}” (near it: {options}). “phom glossary” lists them all."
  vi: "Từ điển không có từ “{text}” (gần giống: {options}). Lệnh “phom glossary” liệt kê đủ các từ."
unknown_puzzle: {en: "No puzzle has the id “{text}”. Nearest: {options:or}. A puzzle file of the teacher's must lie beside the lesson.", vi: "Không có câu đố nào mã “{text}”. Gần giống: {options:or}. Câu đố tự soạn thì tệp của nó phải để cạnh bài học."}
unknown_lesson:
  en: "There is no lesson or file “{text}”. Nearest: {options:or}. “phom learn --list” lists them all."
  vi: "Không có bài học hay tệp “{text}”. Gần giống: {options:or}. Lệnh “phom learn --list” liệt kê đủ các bài."
unknown_step: {en: "This lesson has no step “{text}”. Its steps: {options}.", vi: "Bài này không có bước “{text}”. Các bước: {options}."}
repeated_id: {en: "The id “{id}” is used already, at {first}. Choose another.", vi: "Mã “{id}” đã dùng ở {first}. Hãy đặt mã khác."}
not_content:
  en: "This is neither a lesson (with “lesson” and “steps”) nor a puzzle file (with “puzzles”)."
  vi: "Đây không phải bài học (có “lesson” và “steps”), cũng không phải tệp câu đố (có “puzzles”)."
is_a_record: {en: "This is the record of a hand. Open it with “phom replay”.", vi: "Đây là biên bản một ván bài. Hãy mở bằng “phom replay”."}
is_a_lesson: {en: "This is a lesson. Open it with “phom learn”.", vi: "Đây là một bài học. Hãy mở bằng “phom learn”."}
is_a_puzzle_file: {en: "This is a puzzle file. Open it with “phom puzzle”.", vi: "Đây là tệp câu đố. Hãy mở bằng “phom puzzle”."}
no_content_files: {en: "This folder holds no .yaml file.", vi: "Thư mục này không có tệp .yaml nào."}
step_empty: {en: "This step does nothing. Give it one of: {keys}.", vi: "Bước này chưa làm gì cả. Hãy thêm một trong các khóa: {keys}."}
step_mixed: {en: "One step cannot have {keys:and}. Make a step for each.", vi: "Một bước không thể có cả {keys:and}. Hãy tách mỗi thứ một bước."}
needs_ask: {en: "“{key}” belongs to a question. Add “ask”, or put cards under “show”.", vi: "“{key}” là khóa của câu hỏi. Hãy thêm “ask”, hoặc đặt các cây bài dưới “show”."}
kind_needs: {en: "“ask: {kind}” needs “{key}”. Add it.", vi: "“ask: {kind}” cần có “{key}”. Hãy thêm vào."}
kind_ignores: {en: "“ask: {kind}” does not use “{key}”. It takes: {keys}.", vi: "“ask: {kind}” không dùng “{key}”. Dạng này nhận: {keys}."}
kind_not_generated: {en: "The coach judges “{kind}”, so it cannot be generated. Write the position out.", vi: "Dạng “{kind}” do huấn luyện viên chấm nên không tự sinh được. Hãy ghi rõ thế bài."}
drill_needs_tai:
  en: "With “tai: false” or “fixed_turns” nobody ever gets tái, so this drill has nothing to ask. Take it out, or give this step “rules: {{tai: true}}”."
  vi: "Đã đặt “tai: false” hay “fixed_turns” thì không ai được tái, nên bài luyện này chẳng có gì để hỏi. Hãy bỏ nó đi, hoặc thêm “rules: {{tai: true}}” cho riêng bước này."
drill_needs_shifting:
  en: "With “fixed_turns” the opener always lays first, so this drill has nothing to ask. Take it out, or give this step “rules: {{fixed_turns: false}}”."
  vi: "Với “fixed_turns” thì người đi đầu luôn hạ trước, nên bài luyện này không có gì để hỏi. Hãy bỏ bước này, hoặc thêm cho nó “rules: {{fixed_turns: false}}”."
drill_impossible:
  en: "These house rules leave no “{kind}” question of the level “{level}”. Choose another level or kind."
  vi: "Theo lệ bàn này thì không ra được câu “{kind}” nào ở mức “{level}”. Hãy chọn mức khác hoặc dạng khác."
question_skipped: {en: "A question is skipped. {why}", vi: "Có một câu phải bỏ qua. {why}"}
coach_questions_skipped: {en: "Questions that the coach judges are skipped. {why}", vi: "Các câu do huấn luyện viên chấm được bỏ qua. {why}"}
numba_absent:
  en: "The coach needs numba, which is not installed. To get it: {python} -m pip install numba"
  vi: "Huấn luyện viên cần numba mà máy chưa cài. Cài bằng lệnh: {python} -m pip install numba"
numba_broken:
  en: "The coach needs numba, which fails here ({error}). To mend it: {python} -m pip install --force-reinstall numba"
  vi: "Huấn luyện viên cần numba mà numba trên máy này bị lỗi ({error}). Cài lại bằng lệnh: {python} -m pip install --force-reinstall numba"
expect_differs:
  en: "“expect” disagrees with the rules, which give {answer}. {why} Change the cards or the expect."
  vi: "“expect” không khớp với luật: đáp án là {answer}. {why} Hãy sửa bài hoặc sửa expect."
expect_unreadable: {en: "“expect” cannot be read. {why}", vi: "Không đọc được “expect”. {why}"}
untaught_word:
  en: "“{word}” is used before any step teaches it. Explain it here and add “teaches: [{term}]”, or use other words."
  vi: "“{word}” được dùng khi chưa có bước nào dạy. Hãy giải nghĩa ở đây và thêm “teaches: [{term}]”, hoặc dùng từ khác."
taught_unused: {en: "This step teaches “{word}”, and does not use the word.", vi: "Bước này ghi là dạy “{word}” mà không dùng đến từ ấy."}
begins_too_late: {en: "“begin_after” is {count}, and the script has only {moves} moves.", vi: "“begin_after” là {count}, mà kịch bản chỉ có {moves} nước."}
one_language: {en: "Shipped content needs “{key}” in both vi and en.", vi: "Nội dung kèm sẵn cần “{key}” bằng cả vi lẫn en."}
not_in_hand: {en: "“{key}” must be cards of the hand, and {cards:and} {cards:is|are} not.", vi: "“{key}” phải là các cây trên tay, mà {cards:and} thì không."}
drawn_and_eaten: {en: "{cards:and} cannot be both drawn and eaten. Keep one.", vi: "{cards:and} không thể vừa là cây bốc vừa là cây ăn. Hãy chọn một."}
want_options: {en: "“options” needs at least two, all different, each on a line that starts with “- ”.", vi: "“options” cần ít nhất hai lựa chọn, và không được trùng nhau."}
want_cards: {en: "This question needs {wanted} cards in the hand, not {count}.", vi: "Câu này cần {wanted} cây trên tay, ở đây lại là {count}."}
want_one_eaten: {en: "This question is about one eaten card and its cạ under “using”, which must make a phỏm.", vi: "Câu này hỏi về một cây đã ăn cùng cạ của nó ghi ở “using”; ba cây ấy phải thành phỏm."}
want_no_meld: {en: "The hand holds the phỏm {cards}, which would make this question unclear. {fix}", vi: "Trên tay có phỏm {cards} nên câu hỏi sẽ không rõ. {fix}"}
dealt_has_history: {en: "A hand just dealt has nothing eaten or laid, and no table.", vi: "Bài vừa chia thì chưa có cây ăn, chưa có phỏm nào trên bàn."}
too_many_turns: {en: "The hand is over after {count} turns. Remove the later ones.", vi: "Sau {count} lượt là hết ván. Hãy bỏ các lượt sau đó."}
too_many_eats: {en: "{name} eats more than three cards, which nobody can.", vi: "{name} ăn quá ba cây, không ai được ăn thế."}
no_such_player: {en: "{name} is not at a table of {players}.", vi: "Bàn {players} người thì không có {name}."}
seat_cards:
  en: "{name} ends with {count} cards. A player who laid ends with 1 to 6, and a móm player with 9 (mom: true)."
  vi: "{name} còn {count} cây. Nhà đã hạ thì còn từ 1 đến 6 cây, nhà móm còn 9 cây (mom: true)."
tai_order:
  en: "Tái goes round from the first to lay, one for each eaten chốt, and only if the rules allow it. Check “tai” and “first_lay”."
  vi: "Tái đi lần lượt từ người hạ đầu, mỗi lần phải có một cây chốt bị ăn, và lệ bàn phải cho tái. Hãy xem lại “tai” và “first_lay”."
ending_eats: {en: "This ending cannot come about with these eats and house rules. Check “eats”, “ending” and the rules.", vi: "Với các cây ăn và lệ bàn như thế thì ván không thể kết thúc kiểu này. Hãy xem lại “eats”, “ending” và lệ bàn."}
chot_order: {en: "Once a chốt is eaten, every later eat is a chốt too. Check “eats”.", vi: "Đã có chốt bị ăn thì mọi cây ăn sau đó đều là chốt. Hãy xem lại “eats”."}
wrong_moment: {en: "The record must stop {moment}. Add or remove moves.", vi: "Biên bản phải dừng {moment}. Hãy thêm hoặc bớt nước đi."}
not_hidden: {en: "“{key}” must be hidden cards, and the learner can see {cards:and}.", vi: "“{key}” phải là các cây còn kín, mà người học đã thấy {cards:and}."}

unknown_at_pause:
  en: "“{text}” is not a command or a word of the game. Enter alone goes on."
  vi: "“{text}” không phải lệnh, cũng không có trong từ điển. Muốn đi tiếp thì chỉ cần bấm Enter."
not_listed: {en: "“{text}” is not one of the choices. Choose one from the list, or type its name.", vi: "Không có mục nào là “{text}”. Hãy chọn trong danh sách, hoặc gõ tên mục."}
not_positions: {en: "This must be a list of positions, each starting with “- hand:”.", vi: "Tệp phải là danh sách các thế bài, mỗi thế mở đầu bằng “- hand:”."}
not_an_export: {en: "This is not an export of phom's progress, or it is damaged.", vi: "Đây không phải tệp thành tích do phom xuất ra, hoặc tệp đã hỏng."}
export_value:
  en: "This export is damaged: entry {number} under “{table}” has no possible value for “{key}”. Nothing is imported. Use another export, or take that entry out."
  vi: "Tệp xuất này đã hỏng: mục thứ {number} trong “{table}” có “{key}” không hợp lệ. Chưa nhập gì cả. Hãy dùng tệp khác, hoặc xóa mục đó đi."
export_changed:
  en: "This export has changed since phom wrote it, so it may be damaged. Nothing is imported. If you changed it yourself, take out its “checksum”."
  vi: "Tệp xuất này đã bị thay đổi sau khi phom ghi ra, có thể là hỏng. Chưa nhập gì cả. Nếu chính bạn sửa thì hãy xóa mục “checksum” trong tệp."
export_missing:
  en: "Your progress is not in {path} any more. Its latest backup is {backup}, which “phom config --import” takes."
  vi: "Không thấy tệp thành tích {path}. Bản sao lưu mới nhất là {backup}; muốn lấy lại thì dùng “phom config --import”."
export_damaged:
  en: "Your progress in {path} is damaged. Start phom, which restores it, and then export again."
  vi: "Tệp thành tích {path} đã hỏng. Hãy mở phom để khôi phục, rồi xuất lại."
export_kept:
  en: "The export that was there holds something that this one lacks. It is kept as {path}"
  vi: "Tệp xuất cũ có những thứ mà bản này không có, nên được giữ lại ở {path}"
not_exported: {en: "{path} stays behind. {why}", vi: "Không mang theo {path}. {why}"}
not_a_yaml_name: {en: "An export carries only .yaml files.", vi: "Tệp xuất chỉ mang theo các tệp .yaml."}
not_imported: {en: "{name} could not be written. {why}", vi: "Không ghi được {name}. {why}"}
import_differs:
  en: "Your {name} differs from the export's, and is kept. The export's is in {path}"
  vi: "Tệp {name} ở máy này khác với bản trong tệp xuất nên được giữ nguyên. Bản kia để ở {path}"
set_numbered:
  en: "Other rules are called “{name}” already, so these are kept as “{new}”."
  vi: "Đã có bộ lệ khác tên “{name}”, nên bộ này được lưu là “{new}”."
transfer_refused: {en: "Nothing was exported or changed. {why}", vi: "Chưa xuất và chưa thay đổi gì cả. {why}"}
store_unusable: {en: "Your progress in {path} cannot be used. {why}", vi: "Không dùng được tệp thành tích {path}. {why}"}
store_damaged: {en: "The file is damaged.", vi: "Tệp đã hỏng."}
store_locked:
  en: "Another program keeps it locked. Close that program, and start phom again."
  vi: "Chương trình khác đang khóa tệp này. Hãy đóng chương trình đó rồi mở lại phom."
store_waiting:
  en: "Another program has your progress locked. Waiting up to {seconds} seconds…"
  vi: "Chương trình khác đang khóa tệp thành tích. Xin đợi, lâu nhất là {seconds} giây…"
store_restored:
  en: "Your saved progress was damaged, so the backup of {at:%Y-%m-%d %H:%M} is back in its place. What you did after that may be lost. The damaged file is kept, untouched, as {path}"
  vi: "Tệp thành tích bị hỏng nên đã lấy lại bản sao lưu lúc {at:%H:%M} ngày {at:%d/%m/%Y}. Những gì bạn làm sau lúc đó có thể đã mất. Tệp hỏng được giữ nguyên ở {path}"
store_missing:
  en: "Your saved progress is not there any more, so it starts anew. Its backups are kept in {path}, and “phom config --import” takes any of them."
  vi: "Không thấy tệp thành tích đâu nên sẽ ghi lại từ đầu. Các bản sao lưu cũ được giữ ở {path}; muốn lấy lại thì dùng “phom config --import”."
store_rescued:
  en: "Your saved progress was damaged, and has no sound backup. What could still be read is back ({count} {count:entry|entries}), but some may be missing. The damaged file is kept, untouched, as {path}"
  vi: "Tệp thành tích bị hỏng mà không có bản sao lưu nào dùng được. Phần còn đọc được đã lấy lại ({count} mục), nhưng có thể vẫn thiếu. Tệp hỏng được giữ nguyên ở {path}"
store_newer:
  en: "Your progress in {path} is from a newer phom (version {found}; this one reads {known}). It is left as it is, and nothing is saved until you upgrade."
  vi: "Thành tích ở {path} do bản phom mới hơn ghi (phiên bản {found}; bản này đọc được {known}). Tệp được để nguyên, và chưa nâng cấp thì không lưu được gì."
store_ruined:
  en: "Your saved progress was damaged. It is kept, untouched, as {path}, and a new store is started."
  vi: "Tệp thành tích đã hỏng. Tệp ấy được giữ nguyên ở {path}, và thành tích được ghi lại từ đầu."
cannot_save: {en: "Cannot save progress to {path}. {why} You can go on, but nothing will be kept.", vi: "Không lưu được thành tích vào {path}. {why} Bạn vẫn học được, nhưng sẽ không lưu lại gì."}
nothing_to_resume: {en: "There is no unfinished hand. “phom practice” deals a new one.", vi: "Không có ván nào đang dở. Gõ “phom practice” để chia ván mới."}
bots_for_seats:
  en: "--bots has {named} names for {seats} other {seats:seat|seats}. Give one name for all, or one for each."
  vi: "--bots có {named} tên mà bàn có {seats} nhà máy chơi. Hãy ghi một tên chung, hoặc mỗi nhà một tên."
hand_in_use: {en: "Your unfinished hand is open in another copy of phom. Leave it there first, or deal a new one with “phom practice”.", vi: "Ván đang dở hiện mở ở một cửa sổ phom khác. Hãy thoát bên đó trước, hoặc gõ “phom practice” để chia ván mới."}
nothing_to_review: {en: "There is no hand to review yet. Play one with “phom practice”, enter a real one with “phom enter”, or name a record.", vi: "Chưa có ván nào để xem lại. Hãy gõ “phom practice” để chơi, hoặc đưa một biên bản."}
number_between: {en: "Type a number from {lowest} to {highest}.", vi: "Hãy gõ một số từ {lowest} đến {highest}."}
too_many_cards: {en: "That would make {count} cards, and there are {most}.", vi: "Thế thì thành {count} cây, mà chỉ có {most}."}
three_numbers: {en: "Type three numbers, such as 1 2 3.", vi: "Hãy gõ ba số cách nhau, như 1 2 3."}
others_move: {en: "The next move belongs to {name}. Give that first, or undo.", vi: "Đang đến lượt {name}. Hãy nhập nước ấy trước, hoặc gõ lùi."}
did_what: {en: "What did {name} do? Type the discard, or eat.", vi: "{name} đi nước gì? Hãy gõ cây đã đánh, hoặc gõ ăn có dấu."}
mom_discards: {en: "With no phỏm to lay, give only the card that was discarded.", vi: "Móm thì không hạ gì: chỉ cần gõ cây đã đánh."}
file_has_no_rules:
  en: "{path} names no house rules, so it is read under the usual ones. For yours, add the line “rules: {name}”."
  vi: "{path} không ghi lệ bàn nên được tính theo luật thông thường. Muốn theo lệ của bạn thì thêm dòng “rules: {name}”."
one_turn_a_line: {en: "That goes on into the next player's turn. Give one turn at a time.", vi: "Thế là sang lượt nhà sau rồi. Mỗi lần chỉ nhập một lượt."}
discards_due:
  en: "It is your turn, so {name} must have thrown {counts:or} cards, not {count}. If an earlier row is wrong, undo."
  vi: "Đang đến lượt bạn thì {name} phải đánh {counts:or} cây rồi, chứ không phải {count}. Nếu nhà trước ghi nhầm thì gõ lùi."
undo_to_mend: {en: "{why} To mend an earlier answer, undo.", vi: "{why} Muốn sửa câu trước thì gõ lùi."}
not_points: {en: "“{text}” is neither points, cards nor móm. Type a number, as in 17.", vi: "“{text}” không phải số điểm, tên cây hay móm. Hãy gõ số, như 17."}
points_between:
  en: "With those phỏm laid, a player is left with 1 to {most} points. No cards left is an ù: undo, and say so."
  vi: "Đã hạ phỏm thì nhà này chỉ còn từ 1 đến {most} điểm. Hết sạch bài là ù: hãy gõ lùi rồi chọn lại."
eater_not_mom:
  en: "{name} ate a card, and so laid a phỏm."
  vi: "{name} đã ăn nên phải có phỏm, không móm được."
bad_set_name:
  en: "“{text}” will not do as a name. Use 1 to {limit} characters, and not the name of the usual rules."
  vi: "“{text}” không dùng làm tên được. Tên dài từ 1 đến {limit} ký tự, và không trùng tên luật thông thường."
set_name_taken: {en: "Other rules are called “{name}” already. Choose another name.", vi: "Đã có bộ lệ khác tên “{name}”. Hãy chọn tên khác."}
not_a_rule_set: {en: "This is a lesson or a hand, not a set of house rules.", vi: "Tệp này là bài học hoặc ván bài, không phải bộ lệ bàn."}
unknown_rule_set:
  en: "There is no file or set of rules “{text}”. There are: {options}. “phom rules --ask” makes a new one."
  vi: "Không có tệp hay bộ lệ nào tên “{text}”. Hiện có: {options}. Muốn đặt lệ mới thì gõ “phom rules --ask”."
no_such_hand: {en: "There is no hand {number}. “phom hands --list” shows their numbers.", vi: "Không có ván số {number}. Gõ “phom hands --list” để xem số của các ván."}
save_needs_number: {en: "--save needs the number of a hand.", vi: "--save cần số của một ván."}
nothing_to_enter: {en: "No hand is half entered. “phom enter” starts one.", vi: "Không có ván nào đang nhập dở. Gõ “phom enter” để nhập ván mới."}
wrong_call: {en: "{why} See “{command} --help”.", vi: "{why} Xem “{command} --help”."}
unknown_command: {en: "There is no command “{text}”. Try {options:or}.", vi: "Không có lệnh “{text}”. Hãy thử {options:or}."}
unknown_option: {en: "There is no option {option}.", vi: "Không có tùy chọn {option}."}
misspelt_option: {en: "There is no option {option}. Did you mean {options:or}?", vi: "Không có tùy chọn {option}. Có phải bạn định gõ {options:or}?"}
option_needs_value: {en: "{option} needs a value.", vi: "{option} cần một giá trị đi kèm."}
option_takes_none: {en: "{option} takes no value.", vi: "{option} không nhận giá trị."}
missing_argument: {en: "{name} is missing.", vi: "Còn thiếu {name}."}
bad_argument: {en: "The {name} given cannot be used.", vi: "Không dùng được {name} đã cho."}
extra_arguments: {en: "“{text}” is more than this command takes.", vi: "Lệnh này không nhận thêm “{text}”."}
options_clash: {en: "{options:and} cannot be used together.", vi: "Không dùng {options:and} cùng lúc được."}
hand_or_file: {en: "Give either a hand or --file.", vi: "Hãy cho bài trên tay hoặc --file, một trong hai."}
step_needs_lesson: {en: "--step needs a lesson.", vi: "--step phải đi kèm một bài học."}
stray_cards:
  en: "“{text}” stands apart from the hand. Put quotes round a flag's cards, as in --table \"8s 9s 10s\"."
  vi: "“{text}” đứng tách khỏi bài trên tay. Nhiều cây đi sau một tùy chọn thì đặt trong ngoặc kép, ví dụ --table \"8s 9s 10s\"."
no_theme_in_file: {en: "This file has no puzzle on “{text}”. Its themes: {options}.", vi: "Tệp này không có câu nào về “{text}”. Các chủ đề trong tệp: {options}."}
drill_false_eats:
  en: "A drill of “{kind}” cannot be played where ăn láo is allowed: an eaten card then proves nothing."
  vi: "Bàn cho ăn láo thì không luyện “{kind}” được: cây ăn lúc ấy không nói lên điều gì."
not_eaten_below:
  en: "“cards” must be one card that the cửa dưới has eaten, and not {cards}."
  vi: "“cards” phải là một cây mà cửa dưới đã ăn, không phải {cards}."
not_shown:
  en: "{cards:and} {cards:is|are} not among the cards to pick from."
  vi: "Trong các cây để chọn không có {cards:and}."

# A hand as it is called for the score sheet.
not_a_call:
  en: "“{text}” was not understood. Type each player's place, eats or ù, as in “{names[1]} ate 2 cards, {names[0]} first”. The players are {names:and}."
  vi: "Chưa hiểu “{text}”. Hãy gõ ai ăn, ai ù hay ai về thứ mấy, như “{names[1]} ăn 2 cây, {names[0]} nhất”. Bàn đang có {names:and}."
call_too_long: {en: "That is too much for one hand. Give it in shorter lines.", vi: "Dài quá cho một ván. Hãy gõ thành mấy dòng ngắn hơn."}
call_two_ways:
  en: "That can be read in two ways, so nothing is written. Say it again, with commas and marks; for a chốt, “and 1 chốt” or “including 1 chốt”.\n1) {one}\n2) {other}"
  vi: "Câu này hiểu được hai cách nên chưa ghi. Hãy gõ lại có dấu, có phẩy; chốt thì nói rõ “và 1 chốt” hay “trong đó 1 chốt”.\n1) {one}\n2) {other}"
called_twice:
  en: "{name} eats from {feeder}, and the line gives two counts for that. Give just one."
  vi: "{name} ăn là ăn của {feeder}, mà hai bên lại ghi số cây khác nhau. Chỉ cần ghi một bên."
called_feeder:
  en: "{name} can eat only from {feeder}, who plays just before. If you have changed seats, say so first."
  vi: "{name} chỉ ăn được của cửa trên là {feeder}. Nếu đã đổi chỗ thì hãy báo đổi chỗ trước."
called_fourth_eat: {en: "{name} cannot eat more than three cards.", vi: "{name} không thể ăn quá ba cây."}
called_eats:
  en: "Under these house rules, no hand has those chốt eaten in that order."
  vi: "Theo lệ bàn này, không ván nào ăn được từng ấy cây chốt theo thứ tự ấy."
called_two_endings:
  en: "A hand ends in one way: one player goes ù, or else places are counted."
  vi: "Một ván chỉ có một người ù, mà đã ù thì không xếp hạng nữa."
called_den_alone: {en: "Đền comes with an ù. Say who ate what, and who went ù.", vi: "Có ù thì mới có đền. Hãy ghi ai ăn mấy cây, và ai ù."}
called_wrong_den:
  en: "With those eats, the house rules bring no such đền. Give every eat too, as in “{name} ate 3 cards, {name} ù”."
  vi: "Với từng ấy cây ăn thì theo lệ bàn không có khoản đền này. Hãy ghi đủ các cây ăn, như “{name} ăn 3 cây, {name} ù”."
called_no_later_turn:
  en: "Under these house rules, {name} has no turn after eating that chốt."
  vi: "Theo lệ bàn này, {name} ăn cây chốt ấy xong là không còn lượt nào nữa."
called_khan_with_eats: {en: "Ù khan comes at the deal, before anybody eats.", vi: "Ù khan là ù ngay lúc chia bài, chưa ai kịp ăn."}
called_no_khan: {en: "These house rules have no ù khan.", vi: "Lệ bàn này không chơi ù khan."}
called_no_false_eat: {en: "These house rules do not punish ăn láo.", vi: "Lệ bàn này không phạt ăn láo."}
called_false_eat_alone:
  en: "Say what {name} ate too, as in “{name} ate 1 card, {name} ăn láo”."
  vi: "Hãy ghi cả cây {name} đã ăn, như “{name} ăn 1 cây, {name} ăn láo”."
called_three_eats: {en: "{name} ate three cards, and that makes ù.", vi: "{name} ăn ba cây là ù rồi, không xếp hạng nữa."}
called_places:
  en: "Those places do not fit {count} players. Each has one, and whoever is móm comes after all who laid."
  vi: "Thứ hạng ấy không khớp với bàn {count} người. Mỗi nhà một hạng, và nhà móm xếp sau các nhà có phỏm."
which_name: {en: "“{text}” could be {options:or}. Type it in full, with its marks.", vi: "“{text}” là {options:or}? Hãy gõ đủ tên, có dấu."}
not_seated: {en: "“{text}” is not at the table. {names:and} are.", vi: "“{text}” không ngồi trong bàn. Bàn đang có {names:and}."}
seated_already: {en: "{name} is at the table already.", vi: "{name} đang ngồi trong bàn rồi."}
sits_out:
  en: "{name} is sitting out. Change seats first, in a line of its own: “{name} replaces …”."
  vi: "{name} đang ngồi ngoài. Hãy đổi người trước, bằng một dòng riêng: “{name} thay …”."
name_within:
  en: "“{text}” is not on the sheet, though it has {names:and}. Use the names as they stand, with a comma between two changes. For somebody new, list all who play under Seats."
  vi: "Trong sổ có {names:and}, không có “{text}”. Hãy gõ tên như trong sổ, hai việc thì cách nhau dấu phẩy. Nếu là người mới thì chọn Đổi chỗ, rồi gõ tên cả bàn."
too_many_people: {en: "At most {most} people can share an evening.", vi: "Một buổi ghi được nhiều nhất {most} người."}
no_such_row: {en: "The sheet has no hand {number} to change. Its last is {last}.", vi: "Sổ không có ván {number} để sửa. Ván cuối là ván {last}."}
no_rows: {en: "The sheet has no hand to change yet.", vi: "Sổ chưa có ván nào để sửa."}

# Hands from memory.
hangs_on_forgotten:
  en: "This move hangs on a forgotten card, in the hand or on offer, so it cannot be judged."
  vi: "Nước này tùy vào một cây không nhớ, trên tay hoặc vừa đánh ra, nên không chấm được."
eaten_unknown:
  en: "An eaten card cannot be unknown, as it lies in a phỏm later. Name the discard."
  vi: "Cây bị ăn thì phải ghi rõ, vì sau đó nó nằm trong phỏm hạ xuống."
own_discard_unknown:
  en: "Your own discard can be unknown only while you hold a forgotten draw. Pick it from your hand, or stop here."
  vi: "Cây bạn đánh thì phải ghi rõ, trừ khi đó là cây bốc lên mà không nhớ. Hãy chọn trong bài, hoặc dừng ở đây."
not_that_many_forgotten:
  en: "That takes more cards from outside your hand than you have forgotten."
  vi: "Như thế là dùng nhiều cây lạ hơn số cây bạn không nhớ."
cannot_complete_forgotten:
  en: "This hand has a forgotten card, so it cannot be played again."
  vi: "Ván này có cây không nhớ nên không dựng lại được."
forgot_what:
  en: "If {name} laid nothing, type “discard unknown”. Phỏm cannot be forgotten: if they are, stop here."
  vi: "Nếu {name} không hạ gì thì gõ “đánh không nhớ”. Còn phỏm đã hạ thì phải ghi; quên thì dừng ở đây."
never_entered: {en: "{card} has not been entered, so there is nothing to change.", vi: "Chưa nhập {card} ở đâu cả nên không có gì để sửa."}
which_forgotten: {en: "More than one card is forgotten. Type mend, and pick which.", vi: "Có mấy cây không nhớ liền. Hãy gõ sửa rồi chọn cây nào."}
only_draws_forgotten:
  en: "Only a draw of yours, or a discard that nobody ate, can be forgotten. This card was dealt, laid or shown."
  vi: "Chỉ cây bạn bốc, hoặc cây đánh ra mà không ai ăn, mới bỏ trống được. Cây này là bài chia, hoặc đã hạ, đã lật."

# Pages, and a class.
html_needs: {en: "--html needs {what} here.", vi: "Ở đây --html phải đi cùng {what}."}
no_evening: {en: "The score sheet has no hand yet.", vi: "Sổ tính chip chưa có ván nào."}
no_questions: {en: "This has no question to put on a worksheet.", vi: "Bài này không có câu hỏi nào để in thành phiếu."}
no_exports: {en: "This folder holds no export.", vi: "Thư mục này không có tệp kết quả nào."}
csv_needs_exports: {en: "--csv needs pupils' exports, or a folder of them.", vi: "--csv cần các tệp của học trò, hoặc thư mục chứa chúng."}
lesson_needs_export: {en: "--lesson goes with --export FILE.", vi: "--lesson phải đi cùng --export TỆP."}
lesson_not_begun:
  en: "You have not begun a lesson called “{lesson}”. “phom learn --list” gives the ids."
  vi: "Bạn chưa học bài nào có mã “{lesson}”. Gõ “phom learn --list” để xem mã các bài."

# Chuyển bài, made by hand.
shift_from:
  en: "Take the newest discard of the player who is due first: {name}."
  vi: "Phải lấy cây cuối hàng của nhà hạ đầu, tức là {name}."
shift_nothing:
  en: "The gap is in the row of the player who is due first ({name}), so no card moves."
  vi: "Hàng bị thiếu chính là hàng của nhà hạ đầu ({name}), nên không chuyển cây nào."
called_nought: {en: "No points left is ù. Type “{name} ù”.", vi: "Không còn điểm nào là ù rồi. Hãy gõ “{name} ù”."}
struck_already:
  en: "Hand {number} is struck out already. “correct {number}” can bring it back."
  vi: "Ván {number} gạch rồi. Muốn tính lại thì gõ “sửa {number}”."
