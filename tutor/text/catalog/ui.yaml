tag:
  eaten: {en: ăn, vi: ăn}
  drawn: {en: bốc, vi: bốc}
  bound: {en: bound, vi: trói}
  sent: {en: gửi, vi: gửi}
  offer: {en: "eat?", vi: "ăn?"}
  thrown: {en: thrown, vi: vừa ra}
  chot: {en: CHỐT, vi: CHỐT}
  ate: {en: ate, vi: ăn}
  laid: {en: phỏm, vi: phỏm}
  held: {en: holds, vi: còn}
bound_legend: {en: "* bound", vi: "* bị trói"}
pool: {en: "Cards to choose from; these are not your hand", vi: "Các cây để chọn, không phải bài của bạn"}
pairs_so_far: {en: "So far: {pairs}", vi: "Đã chọn: {pairs}"}
panel:
  moves: {en: Moves, vi: Diễn biến}
  coach: {en: Coach, vi: Huấn luyện viên}
  idle: {en: "Press ? for a hint.", vi: "Bấm ? để xem gợi ý."}
button:
  answer: {en: "Answer {cards}", vi: "Trả lời là {cards}"}
  answer_pairs: {en: "Answer with {count} cạ", vi: "Trả lời: {count} cạ"}
  discard: {en: "Discard {cards}", vi: "Đánh {cards}"}
  discard_chot: {en: "Discard {cards}, a chốt", vi: "Đánh chốt {cards}"}
  lay: {en: "Lay {cards}", vi: "Hạ {cards}"}
  send: {en: "Send {cards}", vi: "Gửi {cards}"}
  cards: {en: "{count} cards", vi: "{count} cây"}
  mark: {en: "Mark {item}", vi: "Chọn {item}"}
  unmark: {en: "Unmark {item}", vi: "Bỏ chọn {item}"}
  pair: {en: "Pair {cards}", vi: "Ghép {cards}"}
  unpair: {en: "Take back {cards}", vi: "Bỏ cặp {cards}"}
  hint: {en: "? Hint", vi: "? Gợi ý"}
  figures: {en: "% Figures", vi: "% Số liệu"}
  undo: {en: Undo, vi: Lùi}
  redo: {en: Redo, vi: Tiến}
  mend: {en: "Mend…", vi: "Sửa…"}
  menu: {en: Esc menu, vi: "Esc: các lệnh"}
keys:
  enter: {en: "Enter: {label}", vi: "Enter: {label}"}
  wait: {en: "Any key skips the wait", vi: "Bấm phím bất kỳ để khỏi chờ"}
  write: {en: "Type the answer, then Enter", vi: "Gõ xong bấm Enter"}
  typing: {en: "Enter: done · Esc clear", vi: "Enter: xong · Esc xóa"}
  adding: {en: "Enter: add to {cards} · Esc clear", vi: "Enter: thêm vào {cards} · Esc xóa"}
  across: {en: "←→ choose", vi: "←→ chọn"}
  down: {en: "↑↓ choose", vi: "↑↓ chọn"}
  around: {en: "←→↑↓ choose", vi: "←→↑↓ chọn"}
  leave: {en: "q leave", vi: "q thoát"}
  open: {en: "Enter: confirm", vi: "Enter: đồng ý"}
  mark: {en: "Space mark", vi: "phím cách: đánh dấu"}
  buttons: {en: "Tab buttons", vi: "Tab: các nút"}
  step: {en: "←→ step", vi: "←→ đổi nước"}
  tabs: {en: "↑↓ more", vi: "↑↓ xem mục khác"}
  scroll: {en: "PgUp, PgDn scroll", vi: "PgUp, PgDn cuộn"}
  select: {en: "(↑↓ choose, Enter confirm, q leave)", vi: "(↑↓ chọn, Enter đồng ý, q thoát)"}
menu:
  title: {en: Commands, vi: Các lệnh}
  back: {en: Back, vi: Quay lại}
  hint: {en: "Hint (?)", vi: "Gợi ý (?)"}
  answer: {en: "Show the answer, or play for me (!)", vi: "Xem đáp án, hoặc nhờ máy đánh hộ (!)"}
  figures: {en: "The figures (%)", vi: "Số liệu (%)"}
  undo: {en: "Take back (undo)", vi: "Đi lại (lùi)"}
  redo: {en: "Put it back (redo)", vi: "Lấy lại nước vừa lùi (tiến)"}
  mend: {en: "Mend an earlier fact (mend)", vi: "Sửa chỗ đã nhập (sửa)"}
  sort: {en: "Sort my cards another way (sort)", vi: "Xếp bài kiểu khác (xếp)"}
  help: {en: "What can I type? (help)", vi: "Gõ được những gì? (giúp)"}
  quit: {en: "Leave (q)", vi: "Thoát (q)"}
lines:
  figures: {en: "Type % for the figures.", vi: "Gõ % để xem số liệu."}
  welcome: {en: "Type ? for a hint, ! for the answer, help for more, q to leave.", vi: "Gõ ? để xem gợi ý, ! để xem đáp án, giúp để xem thêm, q để thoát."}
  pause: {en: "(Enter to go on)", vi: "(Enter để đi tiếp)"}
  number: {en: "(Type a number)", vi: "(Gõ một số)"}
  numbered: {en: "({choices})", vi: "({choices})"}
  among: {en: "({cards:or})", vi: "({cards:or})"}
  discard: {en: "(a card, or ù)", vi: "(gõ tên cây, hoặc ù)"}
  card: {en: "(a card)", vi: "(một cây)"}
  lay: {en: "(lay CARDS, send CARDS, discard CARD, or ù)", vi: "(hạ CÁC CÂY, gửi CÁC CÂY, đánh CÂY, hoặc ù)"}
spoken:
  moved: {en: "{card} (thrown by {name})", vi: "{card} ({name} đánh)"}
  face_down: {en: "{count} cards face down", vi: "{count} cây úp"}
  eaten: {en: "Eaten: {cards}.", vi: "Cây đã ăn: {cards}."}
  bound: {en: "Bound: {cards}.", vi: "Bị trói: {cards}."}
  drawn: {en: "Drawn: {cards}.", vi: "Cây bốc: {cards}."}
  chot: {en: "{card}, a chốt", vi: "{card}, cây chốt"}
  held: {en: in the hand, vi: trên tay}
  sent: {en: "Sent: {cards}.", vi: "Cây đã gửi: {cards}."}
  lost: {en: "{card} (was eaten)", vi: "{card} (bị ăn)"}
  loose: {en: the rest, vi: cây lẻ}
  other_options: {en: "The other options, in chips.", vi: "Các nước khác, tính theo chip."}
  any_other: {en: any other card at most, vi: các cây khác không quá}
  not_yet: {en: "Not yet.", vi: "Chưa đúng."}
