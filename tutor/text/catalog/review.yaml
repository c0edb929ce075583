title: {en: Review, vi: Xem lại ván}
working: {en: "Pricing each decision…", vi: "Đang chấm từng nước…"}
cost: {en: "Your decisions cost about {chips:.1f} chips, on average.", vi: "Tính trung bình, ván này bạn đánh thiệt khoảng {chips:.1f} chip."}
unaided_cost: {en: "Your own decisions cost about {chips:.1f} chips, on average.", vi: "Tính trung bình, các nước bạn tự đánh thiệt khoảng {chips:.1f} chip."}
no_cost: {en: "The coach found nothing better than your decisions.", vi: "Huấn luyện viên không tìm được nước nào hay hơn của bạn."}
no_decisions: {en: "There was nothing to decide.", vi: "Không có nước nào phải cân nhắc."}
came: {en: "You came {place} ({chips:signed}).", vi: "Bạn về {place} ({chips:signed})."}
went_u: {en: "You went ù ({chips:signed}).", vi: "Bạn ù ({chips:signed})."}
ended: {en: "You ended on {chips:signed}.", vi: "Kết quả của bạn: {chips:signed} chip."}
line: {en: "Nọc {stock} · {move} · {grade}", vi: "Nọc {stock} · {move} · {grade}"}
laying_line: {en: "Nọc {stock}, laying · {move} · {grade}", vi: "Nọc {stock}, lượt hạ · {move} · {grade}"}
aided: {en: (with help), vi: (có trợ giúp)}
yours: {en: yours, vi: bạn đi}
hand: {en: "You held {cards}. Face up: {seen}.", vi: "Bài lúc đó: {cards}. Đã ra: {seen}."}
eaten: {en: eaten, vi: bị ăn}
u: {en: you go ù, vi: bạn ù}
mom: {en: you are móm, vi: bạn móm}
equal: {en: "The numbers cannot tell these two apart.", vi: "Hai nước này ngang nhau, số liệu không phân được hơn kém."}
question: {en: "Choose a decision to try again from there.", vi: "Chọn một nước để đánh lại từ đó."}
done: {en: Done, vi: Xong}
again: {en: Trying again, vi: Đánh lại}
