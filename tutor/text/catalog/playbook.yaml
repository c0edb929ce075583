# The playbook's words. The principles and their numbers are declared in tutor/coach/playbook/principles.py.
title: {en: The playbook, vi: Bí kíp}
how:
  order:
    en: "Go down the list: each principle chooses among the cards that the earlier ones left."
    vi: "Xét lần lượt từ trên xuống: điều sau chỉ chọn trong những cây mà điều trước để lại."
  out:
    en: "An out is an unseen card that makes a phỏm with two of your rác."
    vi: "Cửa chờ là cây chưa thấy mà ghép được với hai cây rác của bạn thành phỏm."
  safest:
    en: "The safest card is the one that the fewest unseen cạ could eat."
    vi: "Cây lành nhất là cây còn ít cạ ăn được nhất."
price: {en: "Worth {chips:.2f} chips a hand.", vi: "Đáng {chips:.2f} chip mỗi ván."}
drill: {en: Drill it, vi: Luyện điều này}
go_u:
  name: {en: Go ù, vi: Ù được là ù}
  text: {en: "Go ù as soon as you can.", vi: "Bài ù được thì ù ngay."}
  example: {en: "Only 2♠ is outside your phỏm. That is ù.", vi: "Ngoài phỏm chỉ còn 2♠: ù rồi."}
always_eat:
  name: {en: Eat, vi: Ăn được là ăn}
  text: {en: "Eat whenever you can.", vi: "Có cạ ăn được thì cứ ăn."}
  example: {en: "Eat 3♠. Even a small phỏm wins a chip and saves you from móm.", vi: "Ăn 3♠. Phỏm bé cũng được chip, lại thoát móm."}
lay_and_send:
  name: {en: Lay and send, vi: "Hạ hết, gửi hết"}
  text: {en: "On a laying turn, lay and send so as to leave the fewest points after your discard.", vi: "Đến lượt hạ thì hạ và gửi sao cho đánh xong còn ít điểm nhất."}
  example: {en: "Lay the 4s, then send 10♠ and J♠.", vi: "Hạ bộ 4, rồi gửi 10♠ và J♠."}
keep_phom:
  name: {en: Keep your phỏm, vi: Giữ phỏm}
  text: {en: "Put the most cards into phỏm, high ones if you have the choice. Throw only rác.", vi: "Xếp sao cho nhiều cây vào phỏm nhất, ngang nhau thì cho cây to vào phỏm. Chỉ đánh rác."}
  example: {en: "Throw 9♠. All four kings stay, as a phỏm counts no points.", vi: "Đánh 9♠. Giữ cả bốn cây K, vì cây trong phỏm không tính điểm."}
wait_for_u:
  name: {en: Wait for ù, vi: Chờ ù}
  text: {en: "Before the chốt, if you hold {number} rác or fewer, keep the most outs.", vi: "Chưa đến chốt mà chỉ còn {number} cây rác trở xuống thì giữ nhiều cửa chờ nhất."}
  example: {en: "Another king is ù, so throw 3♦, small as it is.", vi: "Về thêm một cây K là ù, nên 3♦ nhỏ cũng đánh."}
third_card:
  name: {en: No third card, vi: Tránh cây thứ ba}
  text: {en: "If the cửa dưới has eaten twice, throw your safest rác.", vi: "Cửa dưới đã ăn hai cây thì đánh cây rác lành nhất."}
  example: {en: "The cửa dưới ate 4♣ and 10♥. Break the queens: nobody can eat Q♠.", vi: "Cửa dưới đã ăn 4♣ và 10♥. Xé đôi Q: Q♠ không ai ăn được."}
keep_small:
  name: {en: Keep small cards, vi: Giữ cây nhỏ}
  text: {en: "From your second discard on, if you have a phỏm, keep cards from A to {number}.", vi: "Từ lượt đánh thứ hai, đã có phỏm thì giữ các cây từ A đến {number}."}
  example: {en: "A♠ and 2♦ are in no cạ, but they weigh almost nothing. Break J♥ K♥, and throw the king.", vi: "A♠ và 2♦ là cây lẻ nhưng gần như không tốn điểm. Xé cạ J♥ K♥, đánh cây K."}
safe_chot:
  name: {en: Pick a safe chốt, vi: Chốt cây an toàn}
  text: {en: "When your discard is a chốt, throw your safest rác.", vi: "Đánh chốt thì chọn cây rác lành nhất."}
  example: {en: "Nobody can eat 7♦. Throw that, and not the king.", vi: "7♦ không ai ăn được. Đánh nó, đừng đánh K."}
keep_outs:
  name: {en: Keep your outs, vi: Giữ cửa chờ}
  text: {en: "Before your laying turn, throw a rác that loses the fewest outs.", vi: "Chưa đến lượt hạ thì đánh cây rác nào làm mất ít cửa chờ nhất."}
  example: {en: "The queens wait for two cards. 7♠ 9♠ is dead, so throw 9♠.", vi: "Đôi Q còn hai cửa. 7♠ 9♠ là cạ chết, nên đánh 9♠."}
safe_card:
  name: {en: Take a safe card, vi: Có cây lành thì đánh}
  text: {en: "From your second discard on, prefer a rác that at most {number} cạ could eat.", vi: "Từ lượt đánh thứ hai, ưu tiên cây rác mà nhiều nhất chỉ {number} cạ ăn được."}
  example: {en: "Only 9♣ 10♣ could eat 8♣, and six cạ could eat J♥. Throw 8♣.", vi: "8♣ chỉ có cạ 9♣ 10♣ ăn được, J♥ thì tới sáu cạ. Đánh 8♣."}
highest:
  name: {en: The highest, vi: Rác to đánh trước}
  text: {en: "If nothing else decides, throw the highest. For the hand's last discard, which nobody may eat, just throw your highest rác.", vi: "Không vướng điều nào khác thì đánh cây to nhất. Riêng khi đánh cây cuối cùng của ván thì không ai được ăn, cứ đánh cây rác to nhất."}
  example: {en: "K♣ and 8♦ cost no out. K♣ is the higher.", vi: "K♣ và 8♦ đều không mất cửa nào. K♣ to hơn nên đi trước."}
read_the_table:
  name: {en: Read the table, vi: Đọc bài}
  text:
    en: "Whenever you count cạ that could eat, leave out pairs of a rank that you or the cửa dưới have thrown. A card that another player must hold for an eaten card is no out, and is in no other cạ."
    vi: "Số nào bạn hoặc cửa dưới đã đánh thì họ khó có đôi ấy, đừng đếm. Cây mà nhà khác chắc chắn phải giữ cho cây đã ăn thì không còn là cửa chờ, cũng không vào cạ nào khác."
  example: {en: "Whoever ate 10♦ must hold 8♦ 9♦. So nobody can eat 7♦.", vi: "Người ăn 10♦ chắc chắn cầm 8♦ 9♦, nên 7♦ không ai ăn được."}
below_ate: {en: The cửa dưới ate, vi: Cửa dưới đã ăn}
