# Pages and other files to take along.
button: {en: Save as a page, vi: Lưu thành trang}
title: {en: Saving a file, vi: Lưu ra tệp}
which_file: {en: "What shall the file be called? It goes into {folder}.", vi: "Đặt tên tệp là gì? Tệp sẽ nằm ở {folder}."}
how: {en: "(a name; Enter: {name})", vi: "(tên tệp; Enter: {name})"}
written: {en: "Written to {path}. Send it by chat, or open it to print.", vi: "Đã ghi ra {path}. Gửi qua tin nhắn, hoặc mở ra để in."}
file:
  crib: {en: phom-crib, vi: phom-tom-tat-luat}
  playbook: {en: phom-playbook, vi: phom-bi-kip}
  review: {en: phom-review, vi: phom-xem-lai-van}
  evening: {en: phom-score-sheet, vi: phom-so-tinh-chip}
  progress: {en: phom-progress, vi: phom-thanh-tich}
  worksheet: {en: phom-worksheet, vi: phom-phieu-bai-tap}
  results: {en: phom-results, vi: phom-ket-qua}
titled: {en: "Phỏm: {title}", vi: "Phỏm: {title}"}
worksheet: {en: Worksheet, vi: Phiếu bài tập}
pupil_name: {en: "Name: ……………………………………", vi: "Họ tên: ……………………………………"}
question: {en: "Question {number}", vi: "Câu {number}"}
answers: {en: "Answers: {title}", vi: "Đáp án: {title}"}
figures: {en: The figures, vi: Số liệu}
if_ended_now: {en: If the evening ends now, vi: Nếu chốt sổ bây giờ}
hands: {en: The hands, vi: Từng ván}
results: {en: Results for the teacher, vi: Nộp kết quả}
own_name: {en: "What is your name? Your teacher will see it.", vi: "Bạn tên là gì? Người dạy sẽ thấy tên này."}
results_written:
  en: "Written to {path}. Send that file to your teacher; it holds only this lesson."
  vi: "Đã ghi ra {path}. Hãy gửi tệp này cho người dạy; trong đó chỉ có bài này."
show_answers: {en: Show the answers, vi: Xem đáp án}
