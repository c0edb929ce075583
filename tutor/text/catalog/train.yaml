finding: {en: "Looking for a position…", vi: "Đang tìm thế bài…"}
dealing: {en: "Dealing…", vi: "Đang chia bài…"}
near_misses: {en: "About half of the positions only look as if it applied: check whether an earlier principle decides.", vi: "Chừng nửa số câu là thế bẫy, cứ theo điều này là hớ. Hãy xem có điều nào đứng trước nó trong bí kíp không."}
was_near_miss: {en: "A near miss: “{other}” decides here, and not “{drilled}”.", vi: "Thế bẫy: ở đây phải theo “{other}”, không phải “{drilled}”."}
title: {en: "Today {number}/{count} · {part}", vi: "Hôm nay {number}/{count} · {part}"}
mistake: {en: an earlier mistake, vi: câu từng sai}
same_idea: {en: "the same idea, new cards", vi: "vẫn ý ấy, bài khác"}
any_principle: {en: mixed questions, vi: câu ôn chung}
focus: {en: "today's principle", vi: bí kíp hôm nay}
hand: {en: a hand, vi: đánh một ván}
part:
  due: {en: "{count} {count:mistake|mistakes} to put right", vi: "sửa {count} câu sai"}
  check: {en: "{count} mixed {count:question|questions}", vi: "{count} câu ôn chung"}
  drill: {en: "a drill on “{name}”", vi: "luyện “{name}”"}
  some_drill: {en: "a drill on what they show", vi: "luyện chỗ còn yếu"}
  hand: {en: "{count} {count:hand|hands}", vi: "đánh {count} ván"}
ahead: {en: "About ten minutes: {parts}. You can leave at any time, and go on later.", vi: "Chừng mười phút: {parts}. Bận thì cứ thoát, lúc khác vào tập tiếp."}
go_on: {en: "Still to do: {parts}.", vi: "Còn lại: {parts}."}
excused: {en: "You took a day off. Your run of days goes on.", vi: "Hôm qua bạn nghỉ một hôm, không sao: chuỗi ngày vẫn tính tiếp."}
welcome_back: {en: "Good to have you back. All that you learnt is still here.", vi: "Mừng bạn quay lại. Những gì đã tập vẫn còn nguyên."}
left: {en: "Today's training is saved. Open it again to go on.", vi: "Đã lưu buổi tập hôm nay. Mở lại là tập tiếp được."}
why:
  hands: {en: "This is your costliest habit: you broke it {broken} of {came_up} times, for {chips:.2f} chips a hand.", vi: "Trong các lỗi bạn hay mắc, lỗi này đáng sửa nhất: gặp {came_up} lần thì sai {broken}, tính ra {chips:.2f} chip mỗi ván."}
  drills: {en: "You missed {missed} of your last {asked} questions on it.", vi: "Trong {asked} câu gần đây về điều này, bạn sai {missed}."}
  turn: {en: "You have broken no principle lately, so here is the one that you have met least.", vi: "Dạo này bạn không sai điều nào, nên hôm nay ôn điều ít gặp nhất."}
watch_for: {en: "Watch for “{name}”.", vi: "Ván này để ý “{name}”."}
unaided: {en: "Moves with no hint count towards your level.", vi: "Nước nào không xem gợi ý mới tính vào trình độ."}
done: {en: Done for today, vi: Xong buổi hôm nay}
again: {en: One more round, vi: Tập thêm lượt nữa}
streak: {en: "That is a run of {days} days.", vi: "Chuỗi đã được {days} ngày."}
first_day: {en: "That is day one.", vi: "Thế là xong ngày đầu."}
well:
  put_right: {en: "You put {count} {count:mistake|mistakes} right.", vi: "Sửa được {count} câu từng sai."}
  solved: {en: "You got {solved} of {asked} new positions at once.", vi: "{asked} thế bài mới, bạn đúng ngay {solved} thế."}
  kept: {en: "In play you kept “{name}” every time ({count}).", vi: "Vào ván, gặp “{name}” {count} lần, bạn {count:|đều }đánh đúng."}
  topic: {en: "In play, “{name}” came up {came_up} {came_up:time|times}, and you kept it {kept}.", vi: "Vào ván, gặp “{name}” {came_up} lần, bạn đánh đúng {kept} lần."}
  came: {en: "You saw it through, and that is how it sticks.", vi: "Tập hết buổi là tốt rồi, cứ đều thế sẽ ngấm."}
take: {en: "To take to the table: {name}", vi: "Ra bàn nhớ một điều: {name}"}
placement:
  about: {en: "{count} quick questions, with one try each. If you do not know, say so with “!”.", vi: "{count} câu ngắn, mỗi câu chỉ trả lời một lần. Không biết thì gõ “!”."}
  rules_first: {en: "Start with the rules. The first chapter takes half an hour, and is waiting on the home screen.", vi: "Bạn nên ôn luật trước. Chương đầu chỉ mất nửa tiếng, vào ngay từ màn hình chính."}
  rules_known: {en: "You know the rules.", vi: "Luật thì bạn nắm rồi."}
  rules_shaky: {en: "You know the rules, though these lessons are worth a look: {lessons}.", vi: "Luật thì bạn nắm gần đủ, nên xem thêm bài: {lessons}."}
  judged: {en: "You judged {solved} of {asked} positions rightly.", vi: "Về cách đánh, bạn đúng {solved}/{asked} thế."}
  start: {en: "Start with “Today” on the home screen. It begins with “{name}”.", vi: "Hãy vào “Hôm nay” ở màn hình chính. Buổi đầu sẽ luyện “{name}”."}
  start_any: {en: "Start with “Today” on the home screen. A few hands will show what is left to learn.", vi: "Hãy vào “Hôm nay” ở màn hình chính. Đánh vài ván là lộ ra chỗ còn yếu."}
quick:
  timed: {en: "{minutes} minutes of outs, safe cards, eats and lays. One try each, and they get harder.", vi: "{minutes} phút nhìn nhanh: cửa chờ, cây an toàn, ăn và hạ. Mỗi câu một lần, càng đúng càng khó."}
  untimed: {en: "{count} questions on outs, safe cards, eats and lays. One try each, and they get harder.", vi: "{count} câu về cửa chờ, cây an toàn, ăn và hạ. Mỗi câu một lần, càng đúng càng khó."}
  title: {en: "{name} {number} · {score} right", vi: "{name} {number} · đúng {score}"}
  stopped: {en: "The clock is stopped.", vi: "Đồng hồ đang dừng."}
  score: {en: "You got {score} right.", vi: "Bạn đúng {score} câu."}
  best: {en: "Your best is {best}.", vi: "Kỷ lục của bạn là {best}."}
  new_best: {en: "That is your best yet!", vi: "Kỷ lục mới!"}
