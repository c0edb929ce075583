needless_mom: {en: "That is móm, and {melds:and} could be laid.", vi: "Thế là móm, trong khi hạ được {melds:and}."}
think:
  take: {en: "Do two of your cards make a phỏm with {card}? If not, you must draw.", vi: "Trên tay có cạ nào ghép với {card} thành phỏm không? Không có thì phải bốc."}
  lay: {en: "Lay your phỏm and look for cards to send.", vi: "Hạ phỏm rồi tìm cây gửi."}
  send: {en: "Look for cards to send.", vi: "Tìm xem gửi được cây nào."}
  equal: {en: "More than one move is good here.", vi: "Nước này có mấy cách đều hay."}
  weigh_eat: {en: "You may eat {card}. What does the eat win, and what does it do to the rest of your hand?", vi: "Bạn ăn được {card}. Ăn thì được gì, và phần bài còn lại sẽ ra sao?"}
  discard: {en: "Keep your phỏm, and the cạ that can still be completed. Which card does least for you?", vi: "Giữ phỏm và những cạ còn sống. Cây nào thừa nhất?"}
facts:
  melds: {en: "Phỏm to lay: {melds}.", vi: "Phỏm hạ được: {melds}."}
  between: {en: "Look at {cards:and}.", vi: "Hãy xem {cards:and}."}
  left: {en: "Left over: {cards}.", vi: "Còn thừa: {cards}."}
  no_melds: {en: "You have no phỏm to lay.", vi: "Bạn không có phỏm để hạ."}
grade:
  best: {en: best, vi: hay nhất}
  equal: {en: as good as the best, vi: ngang nước hay nhất}
  inaccuracy: {en: inaccuracy, vi: hơi kém}
  mistake: {en: mistake, vi: đánh hớ}
  blunder: {en: blunder, vi: lỗi nặng}
