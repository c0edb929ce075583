course: {en: Course, vi: Bài học}
lessons: {en: "{done} of {count} {count:lesson|lessons}, {stars} {stars:star|stars}", vi: "{done}/{count} bài, {stars} sao"}
puzzles: {en: "Puzzles: {tried} tried.", vi: "Câu đố: đã làm {tried} câu."}
rating:
  rules: {en: "Rating for the rules: {rating}.", vi: "Hệ số thuộc luật: {rating}."}
  judgement: {en: "Rating for judgement: {rating}.", vi: "Hệ số tính nước: {rating}."}
solved: {en: "{solved} of {tries} solved", vi: "đúng {solved}/{tries}"}
due: {en: "Try your mistakes again ({count})", vi: "Ôn câu sai ({count})"}
results:
  en: "Against the bots: {played} {played:hand|hands}. Won {won:.0%}, ù {u:.0%}, móm {mom:.0%}."
  vi: "Đánh với máy: {played} ván. Nhất {won:.0%}, ù {u:.0%}, móm {mom:.0%}."
grade:
  master: {en: Master, vi: Cao thủ}
  strong: {en: Strong, vi: Chắc tay}
  fair: {en: Fair, vi: Khá}
  casual: {en: Casual, vi: Tàm tạm}
  beginner: {en: Beginner, vi: Còn non}
level:
  none: {en: "No level yet. It takes about {hands} hands, played with no hints.", vi: "Chưa xếp được trình độ. Cần chừng {hands} ván tự đánh, không xem gợi ý."}
  too_few: {en: "Too few hands to tell your level: about {hands} more.", vi: "Còn ít ván quá, cần chừng {hands} ván nữa mới biết trình độ."}
  grade: {en: "Your level: {grade}.", vi: "Trình độ: {grade}."}
  figures: {en: "You give away {cost:.1f} ± {ci:.1f} chips a hand (last {hands}).", vi: "Mỗi ván bạn đánh thiệt chừng {cost:.1f} chip (xê dịch {ci:.1f}, tính trên {hands} ván)."}
  bots: {en: "Less is better, and a move that you took back counts as first played. The bots give away: {bots}.", vi: "Càng ít càng giỏi; nước đã rút lại vẫn tính như lần đánh đầu. Để so, mỗi ván {bots}."}
  bot: {en: "{name} {cost:.1f}", vi: "máy hạng {name} thiệt {cost:.1f}"}
  mark: {en: "{name} bot", vi: "máy {name}"}
history: {en: "It has gone from {first:.1f} to {last:.1f}.", vi: "Con số này đi từ {first:.1f} đến {last:.1f}."}
day: {en: "{day:%d %b}", vi: "{day:%d/%m}"}
trend:
  surely_better: {en: "You are getting better:", vi: "Bạn đang lên tay:"}
  seems_better: {en: "You seem to be getting better:", vi: "Có vẻ bạn đang lên tay:"}
  surely_worse: {en: "You have slipped:", vi: "Dạo này bạn xuống tay:"}
  seems_worse: {en: "You may have slipped:", vi: "Có vẻ dạo này bạn xuống tay:"}
  same: {en: "No clear change yet:", vi: "Chưa thấy khác rõ:"}
  figures: {en: "{later:.1f} over the last {hands} hands, and {earlier:.1f} before.", vi: "{hands} ván gần đây thiệt {later:.1f}, trước đó {earlier:.1f}."}
run:
  today: {en: Today, vi: Hôm nay}
  "on": {en: "On {day:%d %b}", vi: "Hôm {day:%d/%m}"}
  split: {en: "{when}, {hands} {hands:hand|hands}: {chips:signed} chips, of which luck {luck:signed} and your play {play:signed}.", vi: "{when} {hands} ván, {chips:signed} chip: do bài {luck:signed}, do đánh {play:signed}."}
principles: {en: "The playbook, the costliest first", vi: "Bí kíp, điều thiệt nhất ở trên"}
work_on: {en: Work on, vi: Cần sửa}
in_hands: {en: "kept {kept} of {came_up}", vi: "trong ván đúng {kept}/{came_up}"}
in_drills: {en: "drills {kept} of {came_up}", vi: "luyện đúng {kept}/{came_up}"}
costs: {en: "costs {chips:.2f} a hand", vi: "thiệt {chips:.2f}/ván"}
drill_trend: {en: "Where it decided, you got {later} of the last {count} questions, and {earlier} of {count} before.", vi: "Riêng điều này, không kể thế bẫy: gần đây bạn đúng {later}/{count}, trước đó {earlier}/{count}."}
answers_trend: {en: "Of new positions you got {later} of the last {count}, and {earlier} of {count} before.", vi: "Thế bài mới: gần đây bạn đúng {later}/{count}, trước đó {earlier}/{count}."}
drill: {en: "Drill: {name}", vi: "Luyện: {name}"}
every_principle: {en: Every principle, vi: Từng bí kíp}
pick_to_drill: {en: "Choose one to drill it.", vi: "Chọn một điều để luyện."}
study: {en: Study, vi: Bài học}
pupil:
  no_lessons: {en: "No lesson has been opened.", vi: "Chưa mở bài học nào."}
  not_begun: {en: not begun, vi: chưa học}
  done: {en: "done {stars}", vi: "đã xong {stars}"}
  stopped: {en: "stopped at “{step}”", vi: "dừng ở bước “{step}”"}
  clean: {en: "{clean} of {count} right at once", vi: "đúng ngay {clean}/{count} câu"}
  puzzles: {en: "Written puzzles that were missed (the latest {shown} of {count})", vi: "Các câu đố soạn sẵn bị sai ({shown} câu gần nhất trong {count})"}
  question: {en: "– {id} ({asked}).", vi: "– {id} ({asked})."}
  wrong: {en: "Wrong: {answers}.", vi: "Trả lời sai: {answers}."}
  solved: {en: "Right in the end.", vi: "Sau đó làm đúng."}
  hinted: {en: "Right after a hint.", vi: "Xem gợi ý rồi mới đúng."}
  gave_up: {en: "Asked for the answer.", vi: "Đã xin đáp án."}
  unsolved: {en: "Not right yet.", vi: "Vẫn chưa đúng."}
  right: {en: "The answer: {answer}.", vi: "Đáp án: {answer}."}
  drill: {en: "{kind}, with new cards each time", vi: "{kind}, mỗi lần một thế bài khác"}
class:
  title: {en: "A class of {count}", vi: "Lớp {count} người"}
  key: {en: "Beside the stars: questions right at once, or later on new cards, out of those done.", vi: "Cạnh số sao là số câu đúng ngay (hoặc đúng khi thử câu khác) trên số câu đã làm."}
  twice: {en: "{path} is the same as {first}, and is counted once.", vi: "{path} trùng với {first} nên chỉ tính một lần."}
  begun: {en: "Begun and not finished (…):", vi: "Đang học dở (…):"}
  stopped: {en: "{name}: {title}, at “{step}”", vi: "{name}: {title}, ở bước “{step}”"}
  hardest: {en: The questions that most got wrong, vi: Những câu nhiều người sai nhất}
  place: {en: "{title}, “{id}”", vi: "{title}, “{id}”"}
  puzzle: {en: "Puzzle “{id}”", vi: "Câu đố “{id}”"}
  missed: {en: "{place}: missed by {missed} of {count}", vi: "{place}: {missed}/{count} người sai"}
  who: {en: "Each had other cards. Missed by {names:and}.", vi: "Mỗi người một thế bài. Những người sai: {names}."}
  usage:
    en: "One pupil's file alone gives every answer. --html FILE writes this as a page, and --csv FILE for Excel."
    vi: "Mở riêng tệp của một người để xem từng câu. Thêm --html TỆP để lưu thành trang, --csv TỆP để mở bằng Excel."
  column:
    name: {en: name, vi: tên}
    file: {en: file, vi: tệp}
    done: {en: lessons done, vi: số bài đã xong}
    stars: {en: stars, vi: số sao}
    right: {en: right at once, vi: số câu đúng ngay}
    asked: {en: questions, vi: số câu đã làm}
    level: {en: chips given away a hand, vi: chip thiệt mỗi ván}
