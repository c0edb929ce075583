thinking: {en: "The coach is thinking…", vi: "Huấn luyện viên đang tính…"}
compiling:
  en: "Preparing the coach. This happens once, and takes about twenty seconds…"
  vi: "Đang chuẩn bị huấn luyện viên. Chỉ lần đầu thôi, mất chừng hai mươi giây…"
hint: {en: "Hint {step}/{steps}:", vi: "Gợi ý {step}/{steps}:"}
no_answer: {en: "There is no answer to show here.", vi: "Chỗ này không có đáp án."}
no_hint: {en: "There is no hint here.", vi: "Chỗ này không có gợi ý."}
no_figures: {en: "There are no figures to show here.", vi: "Chỗ này không có số liệu."}
no_undo: {en: "There is nothing that can be taken back here.", vi: "Chỗ này không đi lại được."}
no_redo: {en: "Nothing has been taken back.", vi: "Chưa lùi nước nào để tiến."}
right: {en: "Right.", vi: "Đúng rồi."}
none: {en: None, vi: Không có}
nobody: {en: Nobody, vi: Không ai}
go_on: {en: Go on, vi: Tiếp tục}
example: {en: Example, vi: Ví dụ}
term_english: {en: "· {english} · say: {sounds}", vi: "· {english} · {sounds}"}
term_said: {en: "{word}, said {sounds}", vi: "{word}, đọc là {sounds}"}
sound: {en: "{word} (say “{sounds}”)", vi: "{word} (đọc là “{sounds}”)"}
sound_in_brackets: {en: "{word}, say “{sounds}”", vi: "{word}, đọc là “{sounds}”"}
term_also: {en: "· also: {words}", vi: "· còn gọi là: {words}"}
term_example: {en: "Example: {cards}. {caption}", vi: "Ví dụ: {cards}. {caption}"}
no_term: {en: "The glossary has no term “{text}”.", vi: "Từ điển không có từ “{text}”."}
term_within: {en: "There is no term “{text}”. This is the entry for a part of it.", vi: "Không có mục “{text}”. Đây là mục cho một từ trong đó."}
did_you_mean: {en: "Did you mean {options:or}?", vi: "Có phải bạn tìm {options:or}?"}
glossary_usage:
  en: "“phom glossary WORD” explains one, and “phom glossary --crib” is the whole game in short."
  vi: "Lệnh “phom glossary TỪ” giải nghĩa một từ; “phom glossary --crib” tóm tắt cả luật."
help_cards: {en: "Cards can be typed: Ks, 10h, queen of hearts; or none.", vi: "Có thể gõ tên cây: K bích, 10 cơ, đầm rô, Ks; hoặc không có."}
help_facts:
  en: "Type cards as in Ks or 9 10 J hearts; or a move, such as eat, lay 5 6 7 hearts, ù; or stop."
  vi: "Gõ tên cây, như K bích hay 9 10 J cơ; hoặc nước đi, như ăn, hạ 5 6 7 cơ, ù; hoặc dừng."
help_moves:
  en: "Moves can be typed: Ks, discard Ks, lay 9h 10h Jh, send 8h 9h, u."
  vi: "Có thể gõ nước đi: K bích, đánh K bích, hạ 9 cơ 10 cơ J cơ, gửi 8 cơ 9 cơ, ù."
help_listed: {en: "Choose an entry, or type its first words.", vi: "Hãy chọn một mục, hoặc gõ mấy chữ đầu của mục đó."}
help_choices: {en: "Type {choices:or}.", vi: "Có thể gõ {choices:or}."}
help_signs:
  en: "In a row, Q♣←Lan was thrown by Lan and moved there (chuyển bài), and (J♥) was eaten. In a phỏm, [J♥] was eaten and +8♥ was sent. In your hand, “makes 2 cạ” are cards that pair up in two ways, a dead cạ has no card left to wait for, and “bốc” is the card just drawn. “Thrown” is the latest discard, and “holds” is what a player is left with."
  vi: "Trong hàng, Q♣←Lan là cây Lan đánh rồi chuyển sang, (J♥) là cây đã bị ăn. Trong phỏm, [J♥] là cây ăn, +8♥ là cây gửi. Trên tay, “có 2 cạ” là mấy cây ghép được hai cạ, cạ chết là hết cửa chờ, “bốc” là cây vừa bốc. “Vừa ra” là cây mới đánh, “còn” là rác còn trên tay."
help_commands:
  en: "Commands: {commands}. Type a term to look it up, or “help ăn” if it is also a move."
  vi: "Các lệnh: {commands}. Gõ một từ để tra nghĩa; từ nào trùng nước đi thì gõ “tra ăn”."
command:
  hint: {en: "? for a hint", vi: "? để xem gợi ý"}
  answer: {en: "! for the answer", vi: "! để xem đáp án"}
  undo: {en: "undo to take back", vi: "lùi để đi lại"}
  redo: {en: "redo to put it back", vi: "tiến để lấy lại nước vừa lùi"}
  mend: {en: "mend, or “change 3s to 3c”, for an earlier fact", vi: "sửa, hoặc “sửa 3 bích thành 3 tép”, để sửa chỗ đã nhập"}
  sort: {en: "sort for another order of your cards", vi: "xếp để xếp lại bài"}
  figures: {en: "% for the figures", vi: "% để xem số liệu"}
  quit: {en: "q to leave", vi: "q để thoát"}
puzzle_title: {en: "Puzzle {number}/{count} · {theme}", vi: "Câu đố {number}/{count} · {theme}"}
rating:
  rules: {en: "Rating for the rules {rating} ({change:signed})", vi: "Hệ số thuộc luật {rating} ({change:signed})"}
  judgement: {en: "Rating for judgement {rating} ({change:signed})", vi: "Hệ số tính nước {rating} ({change:signed})"}
not_that: {en: "You said {answer}.", vi: "Chưa đúng, bạn chọn {answer}."}
puzzles_done: {en: "You solved {solved} of {tried} at the first try, unaided.", vi: "Trong {tried} câu, bạn tự làm đúng {solved} câu ngay lần đầu."}
lessons_first: {en: "Take the first lesson or two. Puzzles use only the words that you have met.", vi: "Bạn học một hai bài đầu đã nhé. Câu đố chỉ dùng những từ bạn đã học."}
none_due: {en: "No mistakes are due for another try.", vi: "Không có câu sai nào đến hạn ôn lại."}
due_later: {en: "No mistakes are due now. The next comes back on {day}.", vi: "Chưa có câu nào đến hạn ôn. Câu tiếp theo sẽ quay lại vào ngày {day:%d/%m/%Y}."}
lesson_title: {en: "{title} · {step}/{steps}", vi: "{title} · {step}/{steps}"}
on_the_path: {en: "{chapter}, {number} of {count}: {title}", vi: "{chapter}, bài {number} trên {count}: {title}"}
path_done:
  en: "You are ready for a real table. For more hands like that one, choose “{entry}” on the home screen. The chapters go over each idea again in depth, and can wait."
  vi: "Thế là bạn ngồi vào bàn thật được rồi. Muốn tập thêm thì chọn “{entry}” ở màn hình chính. Các chương sau học lại từng ý kỹ hơn, để hôm khác cũng được."
path_nearly:
  en: "Before you sit down, choose “{entry}” on the home screen, and play until a hand has no slip."
  vi: "Trước khi vào bàn, hãy chọn “{entry}” ở màn hình chính và đánh đến khi được một ván không sai luật."
path_left:
  en: "Rarer rules are left: ties, ù tròn, ù khan and ù gửi. Type one to look it up, or see page 2 of “The game in short”, which you can save for your phone."
  vi: "Còn vài luật ít gặp: bằng điểm, ù tròn, ù khan, ù gửi. Gõ từ ấy để tra, hoặc xem trang 2 của “Tóm tắt luật”; mục ấy lưu được ra điện thoại."
path_step: {en: "Lesson {number}/{count}: {title}", vi: "Bài {number}/{count}: {title}"}
learnt: {en: "Remember: {what}", vi: "Nhớ nhé: {what}"}
way: {en: "{chapter} {gauge} {done}/{count}", vi: "{chapter} {gauge} {done}/{count}"}
second_try: {en: "Get it right on new cards, and the other stars are yours.", vi: "Làm đúng câu khác là lấy nốt các sao còn lại."}
try_new_cards: {en: Try new cards, vi: Thử câu khác}
second_try_title: {en: "{title} · new cards", vi: "{title} · câu khác"}
how_stars: {en: "Stars are for answers that are right at the first try. Take the lesson again for more.", vi: "Làm đúng ngay lần đầu thì được nhiều sao. Muốn thêm sao thì học lại bài."}
lesson_done: {en: "Lesson done: {title} {stars}", vi: "Đã học xong: {title} {stars}"}
lesson_terms:
  en: "Words of this lesson: {words}. Type one at any prompt to look it up."
  vi: "Các từ trong bài: {words}. Lúc nào cần cứ gõ từ ấy ra để tra."
lesson_left: {en: "Your place is saved. Open the lesson again to go on from it.", vi: "Đã lưu chỗ đang học. Mở lại bài này là học tiếp được."}
next_lesson: {en: "Next: {title}", vi: "Học tiếp: {title}"}
stop_here: {en: Stop here, vi: Dừng ở đây}
course: {en: The course, vi: Các bài học}
broken_lesson: {en: "A file of yours is left out; “phom check” says more. {fault}", vi: "Có tệp tự soạn bị lỗi, gõ “phom check” để xem kỹ. {fault}"}
no_sort: {en: "There is no hand to sort here.", vi: "Chỗ này không có bài để xếp."}
sorted: {en: "Your cards are sorted: {order}.", vi: "Xếp bài: {order}."}
not_earned: {en: "Only an answer that is right at once, with no hint, earns a star.", vi: "Phải đúng ngay, không xem gợi ý, mới được thêm sao."}
