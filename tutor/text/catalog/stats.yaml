course: {en: Course, vi: Bài học}
lessons: {en: "{done} of {count} lessons, {stars} {stars:star|stars}", vi: "{done}/{count} bài, {stars} sao"}
puzzles: {en: "Puzzles: rating {rating}, {tried} tried", vi: "Câu đố: hệ số {rating}, đã làm {tried} câu"}
history: {en: "The rating went from {first} to {last}; its highest was {top}.", vi: "Hệ số đi từ {first} đến {last}; cao nhất là {top}."}
solved: {en: "{solved} of {tries} solved", vi: "đúng {solved}/{tries}"}
due: {en: "Try your mistakes again ({count})", vi: "Ôn câu sai ({count})"}
play: {en: Play, vi: Đánh với máy}
results:
  en: "{played} {played:hand|hands}, {chips:signed} chips a hand. Won {won:.0%}, ù {u:.0%}, móm {mom:.0%}."
  vi: "{played} ván, trung bình {chips:signed} chip một ván. Nhất {won:.0%}, ù {u:.0%}, móm {mom:.0%}."
habits: {en: "habit, in {hands} {hands:hand|hands}", vi: "lỗi hay mắc ({hands} ván)"}
per_hand: {en: chips/hand, vi: chip/ván}
cost: {en: "{chips:.2f}", vi: "{chips:.2f}"}
unaided_only: {en: "A move made after a hint or an undo counts only if it was still a mistake.", vi: "Nước có xem gợi ý hoặc đi lại chỉ bị tính khi vẫn đánh hớ."}
drill: {en: "Drill: {theme}", vi: "Luyện: {theme}"}
steady: {en: steady, vi: vẫn thế}
better: {en: better, vi: đỡ hơn}
worse: {en: worse, vi: nặng hơn}
no_habits: {en: "No costly habit has shown yet.", vi: "Chưa lộ ra tật nào."}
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
