title: {en: Review, vi: Xem lại ván}
working: {en: "Pricing each decision…", vi: "Đang chấm từng nước…"}
cost: {en: "In the long run your moves cost about {chips:.1f} chips.", vi: "Tính về lâu dài, cả ván bạn đánh thiệt khoảng {chips:.1f} chip."}
luck:
  good: {en: "Luck gave you {chips:.1f} chips.", vi: "Bài đỏ, được thêm {chips:.1f} chip."}
  bad: {en: "Luck cost you {chips:.1f} chips.", vi: "Bài đen, mất {chips:.1f} chip."}
  even: {en: "Luck was even.", vi: "Bài không đỏ không đen."}
no_cost: {en: "The coach found nothing better than your decisions.", vi: "Huấn luyện viên không tìm được nước nào hay hơn của bạn."}
no_decisions: {en: "There was nothing to decide.", vi: "Không có nước nào phải cân nhắc."}
came: {en: "You came {place} ({chips:signed}).", vi: "Bạn về {place} ({chips:signed})."}
were_mom: {en: "You were móm ({chips:signed}).", vi: "Bạn bị móm ({chips:signed})."}
all_mom: {en: "Everybody was móm, and you won the tie ({chips:signed}).", vi: "Cả làng móm, bạn xếp trên nên vẫn thắng ({chips:signed})."}
went_u: {en: "You went ù ({chips:signed}).", vi: "Bạn ù ({chips:signed})."}
ended: {en: "You ended on {chips:signed}.", vi: "Ván này bạn {chips:signed} chip."}
line: {en: "Nọc {stock} · {move} · {grade}", vi: "Nọc {stock} · {move} · {grade}"}
laying_line: {en: "Nọc {stock}, laying · {move} · {grade}", vi: "Nọc {stock}, lượt hạ · {move} · {grade}"}
aided: {en: (with help), vi: (có trợ giúp)}
yours: {en: yours, vi: bạn đi}
eaten: {en: eaten, vi: bị ăn}
u: {en: you go ù, vi: bạn ù}
mom: {en: you are móm, vi: bạn móm}
equal: {en: "The numbers cannot tell your move from the best one.", vi: "Nước của bạn ngang với nước hay nhất, chênh nhau không đáng kể."}
question: {en: "Choose a decision to try again from there.", vi: "Chọn một nước để đánh lại từ đó."}
done: {en: Done, vi: Xong}
again: {en: Trying again, vi: Đánh lại}
try_again: {en: Try again, vi: Đánh lại}
all_hands: {en: Show all hands, vi: Lật bài cả làng}
hide_hands: {en: Hide the hands, vi: Úp bài lại}
end: {en: The end of the hand, vi: Hết ván}
step: {en: "Review {number}/{count}", vi: "Xem lại nước {number}/{count}"}
costs_briefly: {en: chips lost, vi: chip thiệt}
costs: {en: "Chips lost at each decision:", vi: "Mỗi nước thiệt bao nhiêu chip:"}
sends: {en: "send {cards}", vi: "gửi {cards}"}
shared: {en: "All of these {moves}.", vi: "Cách nào cũng {moves}."}
last_step: {en: end, vi: hết}
where: {en: "Where the {chips:.1f} went", vi: "{chips:.1f} chip ấy mất vào đâu"}
net: {en: "Losses less gains: {chips:.1f}", vi: "Bù trừ xong thiệt {chips:.1f} chip"}
may_hold: {en: "What {name} may hold (%)", vi: "{name} có thể đang cầm (%)"}
in_sight: {en: "· in your sight", vi: "· bạn đã thấy"}
certain: {en: "  ✓ all but certain", vi: "  ✓ gần như chắc chắn"}
tab:
  why: {en: Why, vi: Vì sao}
  options: {en: All options, vi: Mọi nước}
  likely: {en: Cửa dưới, vi: Cửa dưới}
part:
  eating: {en: your eats, vi: ăn được}
  eaten_now: {en: eaten now, vi: bị ăn ngay}
  eaten_later: {en: eaten later, vi: bị ăn sau}
  u: {en: your ù, vi: mình ù}
  others_u: {en: "others' ù, đền", vi: "nhà khác ù, đền"}
  mom: {en: móm, vi: móm}
  places: {en: places, vi: thứ hạng}
  rest: {en: the rest, vi: còn lại}
save_puzzle: {en: Save as a puzzle, vi: Lưu làm câu đố}
save_hand: {en: Save as a guided hand, vi: Lưu làm ván mẫu}
which_puzzle: {en: "Which decision is to be the puzzle?", vi: "Lấy nước nào làm câu đố?"}
saved_puzzle: {en: "Saved among your puzzles, as {name}. The file is {path}", vi: "Đã lưu vào kho câu đố của bạn, tên {name}. Tệp ở {path}"}
saved_hand: {en: "Saved among your lessons, as {name}. Add your words in {path}", vi: "Đã lưu vào các bài tự soạn, tên {name}. Viết thêm lời giảng vào {path}"}
file:
  puzzle_stem: {en: puzzle, vi: cau-do}
  hand_stem: {en: hand, vi: van-mau}
  title: {en: "Guided hand: {name}", vi: "Ván mẫu: {name}"}
  puzzle: {en: "Your words go after “say:” (before the question) and “then:” (after the answer).", vi: "Lời của bạn ghi sau “say:” (trước câu hỏi) và “then:” (sau khi trả lời)."}
  guided:
    en: "Your words go after each “say:”, and are shown before that move. The moves are as they were played, mistakes too."
    vi: "Lời của bạn ghi sau mỗi “say:”, và sẽ hiện ra trước nước ấy. Các nước giữ nguyên như đã đánh, kể cả nước hớ."
  made_up:
    en: "The cards that your seat never saw are made up, to fit the moves."
    vi: "Những cây bạn không được thấy là do máy tự dựng cho khớp với các nước đi."
  ends_otherwise:
    en: "No cards add up to the points that were given, so the places differ from those of the real hand."
    vi: "Không có cách chia nào khớp với số điểm đã kể, nên thứ hạng ở đây khác với ván thật."
forgotten_discards:
  en: "{count} forgotten {count:discard is|discards are} treated as unknown: the coach allows for any unseen card there."
  vi: "Có {count} cây đánh ra không nhớ. Huấn luyện viên coi đó là cây chưa biết."
unjudged:
  en: "{count} of your moves {count:is|are} not judged, as you held a forgotten card."
  vi: "Có {count} nước không chấm được, vì lúc ấy bạn cầm một cây không nhớ."
all_aided: {en: "You made every move with help, so none counts towards your level.", vi: "Nước nào bạn cũng xem gợi ý, nên ván này không tính vào trình độ."}
