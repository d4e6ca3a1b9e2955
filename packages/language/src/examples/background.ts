import { phrases } from "@ops-copilot/schemas";

/** From a merchant these are about their own menu. From a customer they are for no agent. */
export const menuQuestions = phrases(`
  how much is khao soi | how much is the iced latte now | what's the price of spring rolls | what does the crab curry cost
  how much are the pork dumplings | current price of fried chicken? | is papaya salad still 50 baht | what is beef noodle soup priced at
  price of milk tea | is the grilled fish sold out? | how much for mango sticky rice | how much is our basil pork at the moment
  what's the cheesecake selling for | check the price of shrimp tempura | tell me the price of tom kha | how much is pad see ew
  ข้าวซอยราคาเท่าไหร่ | ตอนนี้กะเพราหมูกี่บาท | ส้มตำขายอยู่เท่าไหร่ | ข้าวมันไก่ตอนนี้ราคาเท่าไรคะ | แกงเขียวหวานราคา 80 ใช่ไหม | เช็คราคาชาเขียวเย็น
  ขอดูราคาผัดซีอิ๊ว | ก๋วยเตี๋ยวต้มยำชามละเท่าไหร่ | ยำทะเลจานละกี่บาทครับ | กุ้งเผาหมดหรือยัง | ตอนนี้ latte ราคาเท่าไหร่ | ราคาหมูทอดตอนนี้ | ผัดผักรวมราคาเท่าไหร่ครับ
`);

/** What no agent handles, mostly near misses: other things that are late, tracked, priced, ordered, set or cancelled. */
export const offTopic = phrases(`
  will it rain this afternoon | how hot is it outside | forecast for the weekend | what time is it in tokyo | what day is it | when is songkran
  tell me a joke | who won the match | what's your name | are you a robot | how are you doing today | what is love | play some jazz | asdfgh
  how tall is everest | who wrote hamlet | how long do elephants live | why is the sky blue | translate this into french | what is 12 times 40
  I need advice about my car | help me write an essay | can you tell me about the moon | I want to learn guitar | how do I fix a leaking tap
  find me a good movie | please let me know the news | I'd like to know more about history | where is the nearest pharmacy | where did I leave my keys
  set an alarm for 6 | what alarms are on | is my alarm set for 7 am | show my reminders | change the volume to 20 | set the heating to 25
  turn the lights down | remove milk from my shopping list | delete the to do list | cancel my alarm | take eggs off the list | clear my calendar
  get rid of that list | erase the last item on the grocery list | make me a coffee | start the coffee machine at 8 | I want an espresso now
  how do I cook fried rice | recipe for green curry | how long should I boil an egg | what goes in a pizza dough | what can I use instead of butter
  recommend a restaurant near me | where can I get good sushi | what shops are around here | best bar in town | what should I eat tonight
  how busy is the steakhouse at 7 | how long is the wait for a table | will the restaurant be crowded for dinner | book a table for 4
  do they deliver | does that restaurant do takeaway | which places deliver to my area | can I get takeout from the noodle shop | is delivery available on sundays
  how much is the delivery fee | what time do you open | do you take cash | any promotions today | is there a discount code | can I get a cheaper price
  I want to order a pizza | order me two burgers | place an order for fried chicken | I'd like to get some food delivered | order takeaway from the thai place
  help me buy something | how do I place an order | I need to purchase a few items | order more paper towels | buy everything on my shopping list
  can you order batteries for me | I'm out of shampoo, get some more | I ran out of checks, order a new checkbook | send me more cheques
  sign me up for the newsletter | unsubscribe me from your emails | cancel my newsletter subscription | I forgot my password | change my username
  where is my new bank card | my card still hasn't arrived | when will the credit card be delivered | can I track the card you mailed
  how long does a replacement card take to come | I've waited two weeks for my card | how do I order a physical card | what's the status of my card delivery
  is there tracking for my debit card | how soon do I get my card | where can a card be shipped | what does a new card cost | my card was sent but isn't here
  why is my transfer still pending | when will the transfer arrive | how long does a money transfer take | my bank transfer hasn't gone through yet
  what's the status of my loan application | has my credit card application been approved | any news on my visa application | check my account balance
  is my flight on time | what's the status of flight tg 910 | when does my plane land | has the flight been delayed | when is boarding | track flight ba 2204
  my luggage is lost | where is my suitcase | the airline lost my bag | my baggage never arrived at the airport | who do I tell about missing bags
  when is the next train | what time does the bus get here | how long is the drive to the airport | directions to the station | how much is a train ticket
  call me a taxi | where is my cab | book a ride home for 9 | how is the traffic | is there a jam on the way to work | why is the road so slow
  what's the price of apple stock | how much is bitcoin | are shares up or down | did the market drop 5% | gold price today | check my portfolio
  how much is a dollar in baht | convert 100 euros to yen | what's the exchange rate | how much is an iphone | what does a house cost | price of petrol
  how much is my electric bill | what is the minimum wage | raise my credit limit to 5000 | what are the rules of chess | what happened in 1998
  พรุ่งนี้ฝนตกไหม | อากาศวันนี้เป็นอย่างไรบ้าง | ตอนนี้กี่โมงแล้ว | วันนี้วันที่เท่าไหร่ | อีกกี่วันถึงปีใหม่ | อุณหภูมิเท่าไหร่ | เล่าเรื่องตลกหน่อย | เธอชื่ออะไร | สบายดีไหม | 55555
  ตั้งปลุก 6 โมง | ฉันตั้งนาฬิกาปลุกไว้กี่โมง | ตรวจสอบการปลุกของฉัน | แสดงการแจ้งเตือนทั้งหมด | ยกเลิกนาฬิกาปลุก | ลบนมออกจากรายการซื้อของ | ลบรายการสิ่งที่ต้องทำ
  เอารายการนี้ออกจากลิสต์ | ชงกาแฟให้หน่อย | เปิดเครื่องทำกาแฟ | ฉันอยากได้กาแฟสักแก้ว | ลดเสียงลงหน่อย | ปรับแอร์เป็น 25 องศา | เปิดเพลง
  ข้าวผัดทำยังไง | ขอสูตรแกงส้ม | ต้มไข่ใช้เวลากี่นาที | ต้องอบไก่นานแค่ไหน | ใช้ส่วนผสมอะไรบ้าง | แนะนำร้านอาหารใกล้ฉัน | ร้านกาแฟที่ใกล้ที่สุดอยู่ที่ไหน | เย็นนี้กินอะไรดี
  ร้านนี้มีบริการจัดส่งไหม | ร้านนั้นสั่งกลับบ้านได้หรือเปล่า | มีเดลิเวอรี่มั้ย | ค่าส่งเท่าไหร่ | อยากสั่งพิซซ่า | สั่งข้าวมันไก่สองกล่อง | ช่วยสั่งอาหารกลับบ้านให้ฉันหน่อย | สั่งอาหารจากร้านจีนมาส่ง
  รถไฟเที่ยวต่อไปออกกี่โมง | รถเมล์จะมาถึงเมื่อไหร่ | ไปสนามบินใช้เวลานานแค่ไหน | ขอเส้นทางไปสถานี | เรียกแท็กซี่ให้หน่อย | จองรถไปโรงแรม | รถติดไหม | การจราจรตอนนี้เป็นยังไง
  ราคาหุ้นวันนี้เป็นอย่างไร | หุ้นขึ้นหรือลง | หุ้นตัวนี้ราคาเท่าไหร่ | ทองขึ้นราคาอีกแล้ว | หนึ่งดอลลาร์เท่ากับกี่บาท | อัตราแลกเปลี่ยนเงินเยนเท่าไหร่ | น้ำมันลิตรละเท่าไหร่
  บัตรเครดิตจะส่งมาเมื่อไหร่ | เที่ยวบินดีเลย์ไหม | กระเป๋าเดินทางหาย | สมัครสมาชิกยังไง | บัตรหมดอายุแล้วต่อได้ไหม | ลืมรหัสผ่าน | รับสมัครพนักงานไหม
  ราคาเท่าไหร่คะ | อันนี้กี่บาท | ขอราคาหน่อยครับ | รุ่นนี้ราคาเท่าไหร่ | รถคันนี้ดาวน์เท่าไร ผ่อนเดือนละกี่บาท | ลิปสีนี้ราคาเท่าไหร่ | ครีมกระปุกละกี่บาท | เบียร์ลังละเท่าไหร่
  บุฟเฟ่ต์หัวละเท่าไหร่ | เด็กคิดราคายังไง | ราคานี้รวมเครื่องดื่มหรือยัง | ค่าเข้างานกี่บาท | ชุดนี้ 299 ใช่ไหม | ลดได้อีกไหม | มีส่วนลดมั้ย | ลด 50% ทุกสาขาไหม
  โปรนี้ถึงวันไหน | โปรหมดหรือยัง | หมดเขตเมื่อไหร่ | ยังมีโปรอยู่ไหมคะ | ใช้สิทธิ์ยังไง | แลกแต้มได้ที่ไหน | ใช้คูปองร่วมกันได้ไหม | ต้องจองก่อนหรือเปล่า
  ร้านเปิดกี่โมง | ปิดกี่ทุ่มครับ | มีสาขาที่เชียงใหม่ไหม | สาขานี้อยู่ตรงไหน | หาซื้อได้ที่ไหน | ในเซเว่นมีขายมั้ย | ของจะเข้าอีกเมื่อไหร่ | รุ่นใหม่จะมาเมื่อไหร่ | มีสีอะไรบ้าง
  ผิวมันใช้ตัวไหนดี | สองตัวนี้ต่างกันยังไง | กินน้ำมันไหม | งานจัดที่ไหน | ทำไมถึงเป็นแบบนั้น | ไปกินกันไหม | อร่อยไหม | ใครเคยลองบ้าง | เงินหมดแล้ว | แบตหมด
`);
