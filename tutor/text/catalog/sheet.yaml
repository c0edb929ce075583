# The score sheet of an evening at a real table.
title: {en: Score sheet, vi: Sổ tính chip}
title_hand: {en: "Score sheet: hand {number}", vi: "Sổ tính chip: ván {number}"}
title_amend: {en: "Correcting hand {number}", vi: "Sửa ván {number}"}
title_end: {en: The end of the evening, vi: Chốt sổ}

same_table: {en: "Is this the same table?", vi: "Vẫn bàn này chứ?"}
go_on: {en: Go on with this score, vi: Tính tiếp}
anew: {en: "Start a new score", vi: "Mở sổ mới"}
past: {en: Past evenings, vi: Các buổi trước}
older: {en: Older evenings, vi: Các buổi cũ hơn}
standing: {en: "After {hands} {hands:hand|hands}: {scores}.", vi: "Sau {hands} ván: {scores}."}
same_people: {en: "These are the same people in other seats. Keep their totals?", vi: "Vẫn từng ấy người, chỉ khác chỗ. Có cộng tiếp sổ cũ không?"}
keep_totals: {en: Keep the totals, vi: Cộng tiếp}
from_nought: {en: Start from nought, vi: Tính lại từ đầu}

hand_column: {en: Hand, vi: Ván}
pot_column: {en: Gà, vi: Gà}
opening_row: {en: Before, vi: Có sẵn}
total_row: {en: Total, vi: Tổng}
struck_row: {en: "{number} struck", vi: "{number} gạch"}
said_row: {en: "Hand {number}: {said}", vi: "Ván {number}: {said}"}
struck_said: {en: "Hand {number} is struck out. It was: {said}", vi: "Ván {number} đã gạch, không tính: {said}"}
running: {en: Running totals, vi: Cộng dồn}
each_hand: {en: Each hand, vi: Từng ván}

how_did_it_go: {en: "How did hand {number} go? Type it in one line.", vi: "Ván {number} thế nào? Gõ một dòng."}
examples: {en: "As in “{places}”, or “{u}”.", vi: "Ví dụ “{places}”, hoặc “{u}”."}
example_2: {en: "{names[0]} first, {names[1]} móm", vi: "{names[0]} nhất, {names[1]} móm"}
example_3: {en: "{names[0]} first, {names[1]} second, {names[2]} móm", vi: "{names[0]} nhất, {names[1]} nhì, {names[2]} móm"}
example_4:
  en: "{names[0]} first, {names[1]} second, {names[2]} third, {names[3]} móm"
  vi: "{names[0]} nhất, {names[1]} nhì, {names[2]} ba, {names[3]} móm"
example_u: {en: "{name} ate 2 cards, {name} ù", vi: "{name} ăn 2 cây, {name} ù"}
undone: {en: "Taken back.", vi: "Đã lùi lại một bước."}
button:
  steps: {en: Step by step, vi: Hỏi từng bước}
  leave: {en: Leave it open, vi: Tạm nghỉ}
  whole: {en: Whole sheet, vi: Xem sổ}
  amend: {en: Correct, vi: Sửa ván}
  seats: {en: Seats, vi: Đổi chỗ}
  end: {en: Settle up, vi: Chốt sổ}
  past: {en: Past evenings, vi: Các buổi trước}
said:
  place: {en: "{name} {place}", vi: "{name} về {place}"}
  points: {en: "{name} {n} {n:point|points}", vi: "{name} {n} điểm"}
  mom: {en: "{name} móm", vi: "{name} móm"}
  u: {en: "{name} ù", vi: "{name} ù"}
  u_tron: {en: "{name} ù tròn", vi: "{name} ù tròn"}
  u_khan: {en: "{name} ù khan", vi: "{name} ù khan"}
  false_eat: {en: "{name} ăn láo", vi: "{name} ăn láo"}

first_eat: {en: "Did anybody eat? Give the eats one by one, in order.", vi: "Ván này có ai ăn không? Kể lần lượt từng cây."}
next_eat: {en: "Who ate next? Or type how the hand ended.", vi: "Còn ai ăn nữa? Hoặc gõ luôn ai ù, ai nhất."}
no_eats: {en: Nobody ate, vi: Không ai ăn}
no_more_eats: {en: Nobody else ate, vi: Không ai ăn nữa}
ending: {en: "How did the hand end?", vi: "Ván kết thúc thế nào?"}
no_u: {en: "Nobody went ù: count the points", vi: "Không ai ù, đếm điểm"}
went_u: {en: "{name} went ù", vi: "{name} ù"}
ate_falsely: {en: "{name} was caught in ăn láo", vi: "{name} bị bắt ăn láo"}
chot_order: {en: "In which order were the chốt eaten?", vi: "Ai ăn chốt trước, ai ăn sau?"}
same_turn: {en: "Did {name} go ù in the very turn of eating that chốt?", vi: "{name} ăn cây chốt ấy rồi ù luôn trong lượt đó à?"}
at_once: {en: "Yes, at once", vi: "Đúng, ù luôn"}
later: {en: "No, on a later turn", vi: "Không, lượt sau mới ù"}
place: {en: "Which place did {name} take?", vi: "{name} về thứ mấy?"}
place_how: {en: "({places}; or the points left)", vi: "({places}; hoặc số điểm)"}
points: {en: "How many points was {name} left with? With no phỏm, type móm.", vi: "{name} còn bao nhiêu điểm? Không có phỏm thì gõ móm."}
laid_first: {en: "There is a tie to break. Who had the first laying turn?", vi: "Có nhà bằng điểm. Ai đến lượt hạ đầu tiên?"}
tie_rule: {en: "In a tie, a player with no tái is ahead, and then whoever laid first.", vi: "Bằng điểm thì nhà không tái xếp trên, rồi đến nhà hạ trước."}
had_tai: {en: "Who had tái?", vi: "Những ai được tái?"}
places_or_seats: {en: "{names}: are those their places, or new seats?", vi: "{names}: đấy là thứ hạng, hay chỗ ngồi mới?"}
as_places: {en: "Places: {name} won", vi: "Thứ hạng, {name} nhất"}
as_seats: {en: New seats, vi: Chỗ ngồi mới}

seats: {en: "Turn order: {names}.", vi: "Vòng đánh: {names}."}
resting: {en: "Sitting out: {names}.", vi: "Ngồi ngoài: {names}."}
is_new: {en: "The sheet has nobody called {names:or}. Is that somebody new?", vi: "Trong sổ chưa có {names:and}. Là người mới à?"}
add: {en: "Yes, add a column", vi: "Đúng, thêm vào sổ"}
mistyped: {en: "No, I mistyped", vi: "Không, gõ nhầm"}
new_seats: {en: "Who plays now? Type the names in turn order.", vi: "Giờ những ai đánh? Gõ tên theo vòng đánh."}
seat_examples:
  en: "Or say one change: “{one} swaps with {other}”, “Vy replaces {one}”, “{one} sits out”, “Vy joins”."
  vi: "Hoặc nói gọn: “{one} đổi chỗ với {other}”, “Vy thay {one}”, “{one} nghỉ”, “Vy vào”."
same_seats: {en: No change, vi: Vẫn như cũ}
seats_how: {en: "(Enter: no change)", vi: "(Enter: vẫn như cũ)"}
in_whose_place: {en: "Whose seat does {name} take?", vi: "{name} vào thay ai?"}
after_whom: {en: "After whom does {name} play?", vi: "{name} ngồi cửa dưới của ai?"}
who_rests: {en: "There are {count} of you, and four can play. Who sits out?", vi: "Có {count} người mà chỉ bốn người đánh. Ai ngồi ngoài?"}

which_hand: {en: "Which hand is to be corrected?", vi: "Sửa ván nào?"}
sat: {en: "Turn order in that hand: {names}.", vi: "Vòng đánh ván ấy: {names}."}
how_was_it: {en: "How did hand {number} really go? Type all of it again.", vi: "Đúng ra ván {number} thế nào? Gõ lại cả ván."}
strike: {en: Strike it out, vi: Gạch ván này}
unstrike: {en: Count it again, vi: Tính lại ván này}

pot_fate: {en: "The gà still holds {pot}. What becomes of it?", vi: "Gà còn {pot} chip. Tính sao đây?"}
share_pot: {en: Share it out equally, vi: Chia đều}
carry_pot: {en: Keep it for the next evening, vi: Để lại cho buổi sau}
give_pot: {en: "{name} takes it", vi: "{name} lấy cả"}
fate:
  shared: {en: "The gà of {pot} is shared out: {shares}.", vi: "Gà {pot} chip đem chia: {shares}."}
  given: {en: "The gà of {pot} is given away: {shares}.", vi: "Gà {pot} chip về một nhà: {shares}."}
  carried: {en: "The gà of {pot} stays for the next evening.", vi: "Gà {pot} chip để lại cho buổi sau."}
transfer:
  plain: {en: "{payer} hands {payee} {chips}", vi: "{payer} đưa {payee} {chips} chip"}
  from_pot: {en: "{payee} takes {chips} that were in the gà before tonight", vi: "{payee} lấy {chips} chip có sẵn trong gà"}
  to_pot: {en: "{payer} puts {chips} into the gà", vi: "{payer} bỏ vào gà {chips} chip"}
all_even: {en: "Nobody owes anything.", vi: "Hòa cả làng, không ai nợ ai."}
reopen: {en: Open it again, vi: Mở lại sổ}

there_already: {en: "This hand is on the score sheet already.", vi: "Ván này đã có trong sổ tính chip."}
looks_like: {en: "Hand {number} on the score sheet has the same chips. If it is this one, do not add it again.", vi: "Ván {number} trong sổ có số chip y hệt. Nếu đúng là ván này thì đừng ghi nữa."}
who_are_you: {en: "Which of the sheet's names is yours?", vi: "Trong sổ, bạn là ai?"}
none_of_them: {en: None of them, vi: Chưa có tên tôi}
written: {en: "It is hand {number} on the score sheet.", vi: "Đã ghi vào sổ tính chip, là ván {number}."}
begins_one: {en: "No score sheet is open, so adding this hand begins a new one.", vi: "Chưa có sổ nào đang mở; ghi ván này là mở sổ mới."}
dated: {en: "{when} · {hands} {hands:hand|hands} · {names}", vi: "{when} · {hands} ván · {names}"}
