tag:
  eaten: {en: ăn, vi: ăn}
  drawn: {en: bốc, vi: bốc}
bound_legend: {en: "* bound", vi: "* bị trói"}
pool: {en: "Choose among these, or type any card:", vi: "Chọn trong các cây này, hoặc gõ tên cây:"}
nothing_laid:
  en: "Nothing is laid yet. Space marks cards to lay; Enter again discards this one."
  vi: "Bạn chưa hạ gì. Phím cách để chọn cây hạ; Enter lần nữa là đánh cây này."
keys:
  pause: {en: "Enter go on", vi: "Enter đi tiếp"}
  wait: {en: "Any key skips the wait", vi: "Bấm phím bất kỳ để khỏi chờ"}
  typed: {en: "Type the answer, then Enter", vi: "Gõ đáp án rồi bấm Enter"}
  typing: {en: "Enter send · Esc clear", vi: "Enter đồng ý · Esc xóa"}
  choose: {en: "←→ choose · Enter confirm", vi: "←→ chọn · Enter đồng ý"}
  listed: {en: "↑↓ choose · Enter confirm", vi: "↑↓ chọn · Enter đồng ý"}
  seats: {en: "←→ choose · Space mark, in order · Enter answer", vi: "←→ chọn · phím cách: đánh dấu · Enter trả lời"}
  one: {en: "←→ choose · Enter answer", vi: "←→ chọn · Enter trả lời"}
  many: {en: "←→ choose · Space mark · Enter answer", vi: "←→ chọn · phím cách: đánh dấu · Enter trả lời"}
  pairs: {en: "←→ · Space mark in twos · Backspace unmark · Enter answer", vi: "←→ · phím cách: ghép cặp · Backspace: bỏ · Enter xong"}
  discard: {en: "←→ choose · Enter discard", vi: "←→ chọn · Enter đánh"}
  lay_0: {en: "←→ · Space mark to lay or send · Enter discard", vi: "←→ · phím cách: chọn cây hạ, gửi · Enter đánh"}
  lay_1: {en: "←→ · Space mark more to lay · Enter send this card", vi: "←→ · phím cách: chọn thêm · Enter gửi cây này"}
  lay_2: {en: "←→ · Space mark · Enter lay the marked cards", vi: "←→ · phím cách: chọn thêm · Enter hạ phỏm"}
  hint: {en: "? hint", vi: "? gợi ý"}
  menu: {en: "Esc menu", vi: "Esc lệnh"}
  scroll: {en: "… PgUp and PgDn show more", vi: "… bấm PgUp, PgDn để xem thêm"}
  select: {en: "(↑↓ choose, Enter confirm, q leave)", vi: "(↑↓ chọn, Enter đồng ý, q thoát)"}
menu:
  title: {en: Commands, vi: Các lệnh}
  back: {en: Back, vi: Quay lại}
  hint: {en: "Hint (?)", vi: "Gợi ý (?)"}
  answer: {en: "Show the answer, or play for me (!)", vi: "Xem đáp án, hoặc nhờ máy đánh hộ (!)"}
  undo: {en: "Take back (undo)", vi: "Đi lại (lùi)"}
  help: {en: "What can I type? (help)", vi: "Gõ được những gì? (giúp)"}
  quit: {en: "Save and leave (q)", vi: "Lưu và thoát (q)"}
lines:
  welcome: {en: "Type ? for a hint, ! for the answer, help for more, q to leave.", vi: "Gõ ? để xem gợi ý, ! để xem đáp án, giúp để xem thêm, q để thoát."}
  pause: {en: "(Enter to go on)", vi: "(Enter để đi tiếp)"}
  number: {en: "(Type a number)", vi: "(Gõ một số)"}
  among: {en: "({cards:or})", vi: "({cards:or})"}
  discard: {en: "(a card, or ù)", vi: "(gõ tên cây, hoặc ù)"}
  lay: {en: "(lay CARDS, send CARD, discard CARD, or ù)", vi: "(hạ CÁC CÂY, gửi CÂY, đánh CÂY, hoặc ù)"}
spoken:
  eaten: {en: "Eaten: {cards}.", vi: "Cây đã ăn: {cards}."}
  bound: {en: "Bound: {cards}.", vi: "Bị trói: {cards}."}
  drawn: {en: "Drawn: {cards}.", vi: "Cây bốc: {cards}."}
  stars: {en: "({count} {count:star|stars}) ", vi: "({count} sao) "}
  begun: {en: "({count} {count:star|stars}, begun)", vi: "({count} sao, đang học)"}
  not_yet: {en: "Not yet.", vi: "Chưa đúng."}
