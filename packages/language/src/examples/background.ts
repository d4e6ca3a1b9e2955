import { phrases } from "@ops-copilot/schemas";

/** From a merchant these are about their own menu. From a customer they are for no agent. */
export const menuQuestions = phrases(`
  how much is khao soi | how much is the iced latte now | what's the price of spring rolls
  what does the crab curry cost | how much are the pork dumplings | current price of fried chicken?
  is papaya salad still 50 baht | what is beef noodle soup priced at | price of milk tea | is the grilled fish sold out?
  how much for mango sticky rice | how much is our basil pork at the moment | what's the cheesecake selling for
  check the price of shrimp tempura | tell me the price of tom kha | how much is pad see ew | ข้าวซอยราคาเท่าไหร่
  ตอนนี้กะเพราหมูกี่บาท | ส้มตำขายอยู่เท่าไหร่ | ข้าวมันไก่ตอนนี้ราคาเท่าไรคะ | แกงเขียวหวานราคา 80 ใช่ไหม | เช็คราคาชาเขียวเย็น
  ขอดูราคาผัดซีอิ๊ว | ก๋วยเตี๋ยวต้มยำชามละเท่าไหร่ | กุ้งเผาหมดหรือยัง | ตอนนี้ latte ราคาเท่าไหร่ | ราคาหมูทอดตอนนี้ | ผัดผักรวมราคาเท่าไหร่ครับ
  how much is bibimbap | how much is the okonomiyaki | what's the price of tiramisu | how much is the house special now
  ทาโกะยากิราคาเท่าไหร่ | ตอนนี้โรตีราคาเท่าไหร่ | omurice ราคาเท่าไหร่ | เมนูเกี๊ยวซ่ากี่บาท | is the laksa 120 at the moment
  what is the duck rice right now | บิงซูขายอยู่ 89 ใช่มั้ย | เครปญี่ปุ่นราคาเท่าไหร่ | ห่อหมกราคาเท่าไรคะ | บราวนี่ราคาเท่าไหร่ตอนนี้
  พะแนงตอนนี้กี่บาท | ไก่ย่างขายเท่าไหร่ | แกงส้มเราขายกี่บาทอยู่ | how much is falafel | how much is the baklava
  how much are churros | how much is the sunrise platter | how much is gyoza | what does iced cocoa cost now
  what's the fish soup going for | what does the paella cost
  โกโก้ 45 ใช่ไหม | ข้าวหมูแดง 50 บาทใช่มั้ย
`);

/** What no agent handles, mostly near misses: other things that are late, tracked, priced, ordered, set or cancelled. */
export const offTopic = phrases(`
  will it rain this afternoon | how hot is it outside | forecast for the weekend | what time is it in tokyo
  what day is it | when is songkran | tell me a joke | who won the match | what's your name | are you a robot
  how are you doing today | what is love | play some jazz | asdfgh | how tall is everest | who wrote hamlet
  how long do elephants live | why is the sky blue | translate this into french | what is 12 times 40
  I need advice about my car | help me write an essay | can you tell me about the moon | I want to learn guitar
  how do I fix a leaking tap | find me a good movie | please let me know the news | I'd like to know more about history
  where is the nearest pharmacy | where did I leave my keys | set an alarm for 6 | what alarms are on
  is my alarm set for 7 am | show my reminders | change the volume to 20 | set the heating to 25 | turn the lights down
  delete the to do list | cancel my alarm | take eggs off the list | clear my calendar | get rid of that list
  erase the last item on the grocery list | make me a coffee | start the coffee machine at 8 | I want an espresso now
  how do I cook fried rice | recipe for green curry | how long should I boil an egg | what goes in a pizza dough
  what can I use instead of butter | recommend a restaurant near me | where can I get good sushi
  what shops are around here | best bar in town | what should I eat tonight | how busy is the steakhouse at 7
  how long is the wait for a table | will the restaurant be crowded for dinner | book a table for 4 | do they deliver
  does that restaurant do takeaway | which places deliver to my area | can I get takeout from the noodle shop
  is delivery available on sundays | how much is the delivery fee | what time do you open | do you take cash
  any promotions today | is there a discount code | can I get a cheaper price | order me two burgers
  place an order for fried chicken | I'd like to get some food delivered | order takeaway from the thai place
  how do I place an order | I need to purchase a few items | order more paper towels | can you order batteries for me
  I'm out of shampoo, get some more | I ran out of checks, order a new checkbook | send me more cheques
  sign me up for the newsletter | unsubscribe me from your emails | I forgot my password | change my username
  where is my new bank card | my card still hasn't arrived | can I track the card you mailed
  how long does a replacement card take to come | I've waited two weeks for my card | how do I order a physical card
  what's the status of my card delivery | is there tracking for my debit card | where can a card be shipped
  what does a new card cost | my card was sent but isn't here | when will the transfer arrive
  how long does a money transfer take | my bank transfer hasn't gone through yet
  what's the status of my loan application | has my credit card application been approved
  any news on my visa application | check my account balance | what's the status of flight tg 910
  when does my plane land | has the flight been delayed | when is boarding | track flight ba 2204 | my luggage is lost
  where is my suitcase | the airline lost my bag | my baggage never arrived at the airport
  who do I tell about missing bags | what time does the bus get here | how long is the drive to the airport
  directions to the station | how much is a train ticket | call me a taxi | where is my cab | book a ride home for 9
  how is the traffic | is there a jam on the way to work | why is the road so slow | what's the price of apple stock
  how much is bitcoin | are shares up or down | did the market drop 5% | gold price today | check my portfolio
  how much is a dollar in baht | convert 100 euros to yen | what's the exchange rate | how much is an iphone
  what does a house cost | price of petrol | how much is my electric bill | what is the minimum wage
  raise my credit limit to 5000 | what are the rules of chess | what happened in 1998 | พรุ่งนี้ฝนตกไหม | อีกกี่วันถึงปีใหม่
  เล่าเรื่องตลกหน่อย | เธอชื่ออะไร | สบายดีไหม | 55555 | ตั้งปลุก 6 โมง | ฉันตั้งนาฬิกาปลุกไว้กี่โมง | ตรวจสอบการปลุกของฉัน
  แสดงการแจ้งเตือนทั้งหมด | ยกเลิกนาฬิกาปลุก | ลบนมออกจากรายการซื้อของ | ลบรายการสิ่งที่ต้องทำ | เอารายการนี้ออกจากลิสต์ | ชงกาแฟให้หน่อย
  ฉันอยากได้กาแฟสักแก้ว | ลดเสียงลงหน่อย | ปรับแอร์เป็น 25 องศา | เปิดเพลง | ข้าวผัดทำยังไง | ขอสูตรแกงส้ม | ต้มไข่ใช้เวลากี่นาที
  ต้องอบไก่นานแค่ไหน | ใช้ส่วนผสมอะไรบ้าง | แนะนำร้านอาหารใกล้ฉัน | ร้านกาแฟที่ใกล้ที่สุดอยู่ที่ไหน | เย็นนี้กินอะไรดี | ร้านนี้มีบริการจัดส่งไหม
  ร้านนั้นสั่งกลับบ้านได้หรือเปล่า | มีเดลิเวอรี่มั้ย | ค่าส่งเท่าไหร่ | สั่งข้าวมันไก่สองกล่อง | ช่วยสั่งอาหารกลับบ้านให้ฉันหน่อย | สั่งอาหารจากร้านจีนมาส่ง
  รถไฟเที่ยวต่อไปออกกี่โมง | รถเมล์จะมาถึงเมื่อไหร่ | ไปสนามบินใช้เวลานานแค่ไหน | ขอเส้นทางไปสถานี | เรียกแท็กซี่ให้หน่อย | จองรถไปโรงแรม
  รถติดไหม | การจราจรตอนนี้เป็นยังไง | ราคาหุ้นวันนี้เป็นอย่างไร | หุ้นขึ้นหรือลง | หุ้นตัวนี้ราคาเท่าไหร่ | ทองขึ้นราคาอีกแล้ว | หนึ่งดอลลาร์เท่ากับกี่บาท
  อัตราแลกเปลี่ยนเงินเยนเท่าไหร่ | น้ำมันลิตรละเท่าไหร่ | บัตรเครดิตจะส่งมาเมื่อไหร่ | เที่ยวบินดีเลย์ไหม | กระเป๋าเดินทางหาย | สมัครสมาชิกยังไง
  บัตรหมดอายุแล้วต่อได้ไหม | ลืมรหัสผ่าน | รับสมัครพนักงานไหม | อันนี้ราคาเท่าไหร่คะ | อันนี้กี่บาท | ขอราคาหน่อยครับ | รุ่นนี้ราคาเท่าไหร่
  รถคันนี้ดาวน์เท่าไร ผ่อนเดือนละกี่บาท | ลิปสีนี้ราคาเท่าไหร่ | ครีมกระปุกละกี่บาท | เบียร์ลังละเท่าไหร่ | บุฟเฟ่ต์หัวละเท่าไหร่ | เด็กคิดราคายังไง
  ราคานี้รวมเครื่องดื่มหรือยัง | ค่าเข้างานกี่บาท | ชุดนี้ 299 ใช่ไหม | ลดได้อีกไหม | มีส่วนลดมั้ย | ลด 50% ทุกสาขาไหม | โปรนี้ถึงวันไหน
  โปรหมดหรือยัง | หมดเขตเมื่อไหร่ | ยังมีโปรอยู่ไหมคะ | ใช้สิทธิ์ยังไง | แลกแต้มได้ที่ไหน | ใช้คูปองร่วมกันได้ไหม | ต้องจองก่อนหรือเปล่า
  ร้านเปิดกี่โมง | ปิดกี่ทุ่มครับ | มีสาขาที่เชียงใหม่ไหม | สาขานี้อยู่ตรงไหน | ในเซเว่นมีขายมั้ย | ของจะเข้าอีกเมื่อไหร่ | รุ่นใหม่จะมาเมื่อไหร่
  มีสีอะไรบ้าง | ผิวมันใช้ตัวไหนดี | สองตัวนี้ต่างกันยังไง | กินน้ำมันไหม | งานจัดที่ไหน | ทำไมถึงเป็นแบบนั้น | ไปกินกันไหม | อร่อยไหม
  ใครเคยลองบ้าง | เงินหมดแล้ว | แบตหมด | pizza | two pizzas | a large pepperoni pizza | fried chicken
  noodles for two tonight | ring the burger place | any good deals on sushi | price | order thai food for delivery
  order a curry to be delivered | get me dinner from the corner shop | I'd like to make an order | order flowers for mum
  I need more soap ordered | arrange a takeaway for 8 tonight | I fancy a takeaway | open the takeaway app
  check whether the pizza shop delivers | see if they have delivery | will that place deliver to me
  can I have delivery from there | find out if they do takeout | who has takeout around here
  is takeaway an option at this restaurant | how long do I bake a meal for | how much rice should I cook
  when do the swallows come back | the bank posted a card in may, no sign of it
  my landlord says the rent transfer is not there yet | how much longer will my payment be pending
  when will the train arrive | is the ferry running late | what's new on tv in 2024 | who was president in 1985
  is a licence required in this state | can dogs eat grapes | can I wash wool with bleach
  what do you know about jupiter | I don't know what to do today | where is peru | when is the election | พิซซ่า
  ไก่ทอดสองถัง | เอาพิซซ่าฮาวายเอี้ยนถาดกลาง | อยากกินซูชิ | ข้าวหน้าเป็ดร้านดัง | ร้านไหนส่งก๋วยเตี๋ยวบ้าง | ร้านอาหารไหนมีบริการกลับบ้าน
  หาร้านอาหารให้หน่อย | ร้านอาหารญี่ปุ่นดีๆ | งบ 200 กินอะไรได้บ้าง | ร้านนี้ส่งอาหารถึงบ้านหรือไม่ | อยากจ้างคนขับรถรายวัน
  เสาร์นี้แดดแรงหรือเปล่า | ดูตารางนัดของฉัน | ราคา | ตัวปี 2019 ยังมีไหม | รุ่น 2020 จะมาตอนไหน | ตัวท็อป 1500 เท่าไหร่ | วางขายหรือยัง
  ทำไมเน็ตยังช้าอยู่ | โต๊ะนึงนั่งได้ 6 ที่ป่ะ | ราคานี้รวมแวต 7% ยัง | มีใครรู้ราคาบ้าง | ข้อดีข้อเสียคืออะไร | ต้องใช้เอกสารอะไรบ้างครับ
  เงินจะเข้ากี่วัน | ผู้ใหญ่ราคาเท่าไหร่ เด็กฟรีไหม | ขวดละเท่าไหร่ | how much sleep does a teenager need
  how long does a roast take to cook | what does the restaurant next door charge | find cheap places to eat
  halal options in silom | are there wedding venues available | we need toner, order three
  is there a minimum spend to have it delivered | good night | see you | that's expensive | ตัว 2015 | ซีวิค 2021 ยังน่าใช้ไหม
  รอตัวใหม่ดีไหม | ปีหน้าจะมีอะไรเปลี่ยนบ้าง | ผิดไหมถ้าจะซื้อสองอัน | คืนนี้ว่างไหม | สัปดาห์หน้าจะหนาวไหม | I'm in the lobby
  my phone is 0891112222 | it's for my boss | the owner agreed already | I have a meeting soon | อยู่คอนโดชั้น 8 | ลูกค้ารออยู่
  ขาดทุนนิดหน่อย | วัตถุดิบแพงขึ้น | explain the offside rule | what's the rule for commas | is the election over yet
  is the museum open yet | is the new album available | are concert seats sold out | how much is a gym membership
  how much does a vet visit cost | how much is my house worth | how much should I tip
  what's the closing price of the index | how much is rent in london | change my ringtone
  set up a meeting with anna at 3 | update my phone | raise the blinds | lower the fan speed | put on a podcast
  add a dentist visit for friday | I have never been to spain | what is the maximum speed limit
  how many calories are in a banana | is chicken safe after 3 days | what wine goes with fish | get me a latte
  I'll have an iced tea | one chicken curry and two rice | a burger with no onions | bring me some soup
  any specials on the menu at the diner | why won't my laptop start | my dog keeps barking
  what is the best way to learn maths | who invented the radio | do I need an umbrella | what are people saying online
  ขอชาร้อนแก้วนึง | เอาลาเต้หวานน้อย | อยากได้ข้าวผัดสองจาน | ขอเบอร์เกอร์ไม่ใส่หอม | หมูกระทะที่ไหนอร่อย | ไก่เก็บได้กี่วัน | ทำเค้กใช้แป้งอะไร
  มีเมนูเจไหม | เป็ดย่างมีทุกสาขาไหม | ราคาน้ำมันพรุ่งนี้ | ดัชนีปิดที่เท่าไหร่ | ค่าเงินบาทวันนี้ | คอนโดแถวนี้ราคาเท่าไหร่ | มือถือเครื่องนี้ราคาเท่าไหร่
  ที่ญี่ปุ่นขายเท่าไหร่ | มือสองราคาประมาณเท่าไหร่ | ค่าซ่อมเท่าไหร่ครับ | ราคาเต็มเท่าไหร่ | ราคาพิเศษถึงเมื่อไหร่ | ขึ้นราคาอีกแล้วเหรอ
  ทำไมแพงจัง | ลดราคาถึงวันไหน | ซองละกี่บาท | แพ็คละเท่าไหร่คะ | มา 3 คนจ่ายเท่าไหร่ | เหลือกี่วัน | ขอรายละเอียดหน่อย
  เปลี่ยนยางราคาเท่าไหร่ | ของแถมหมดยัง | ไซส์นี้หมดแล้วเหรอ | ใช้ดีไหม | ตัวไหนดีกว่ากัน | ของแท้ดูยังไง | เสาร์อาทิตย์ใช้ได้ไหม | กินได้กี่ชั่วโมง
  มีที่จอดไหม | เริ่มวันไหนคะ | still no card in the mail | why hasn't the bank delivered my card | where's the card I ordered
  I ordered a new card, when is it coming | card delivery is late | can you track my replacement card
  has my card shipped | I haven't received my passport yet | I'm still waiting for the transfer
  when does my payment arrive | when is my bus coming | where's my taxi, it's late | how long until my ride shows up
  has my luggage been found yet | track my suitcase | is the commute bad | is my tea ready | is the oven ready yet
  when was the telephone invented | where do bananas grow | when is my birthday | where is my phone
  how is my day looking | what's the status of my job application | when will my cheques be ordered
  how long will the wait be at the restaurant | what time does the restaurant close
  I want my usual order from the burger shop | repeat yesterday's order | order dinner for delivery at 7
  can you get a pizza delivered here | get my favourite takeaway | does the kebab shop take delivery orders
  can my dinner be delivered by that restaurant | how late do they deliver | is curry house doing deliveries tonight
  order my shampoo again | go ahead and order my groceries | I'd like some assistance buying a product
  put in an order for coffee beans | I need food delivered | รถที่จองไว้จะมาถึงกี่โมง | แท็กซี่ของฉันอยู่ไหน | เช็คสถานะเที่ยวบิน
  กาแฟของฉันชงเสร็จหรือยัง | ลบไข่ออกจากรายการของฉัน | วันเกิดของฉันคือวันไหน | ร้านอยู่ที่ไหน | สั่งมื้อดึกมาสักชุด | สั่งเมนูเดิมของฉันมาส่ง
  ฉันสั่งอาหารจากร้านนี้ให้มาส่งได้ไหม | ร้านนั้นรับคำสั่งซื้อกลับบ้านไหม | ส่งอาหารถึงกี่โมง | ต้องอบอาหารอีกนานแค่ไหน | สินค้าตัวนี้ผลิตที่ไหน
  สินค้ามีวางขายที่ไหนบ้าง | จะมาไทยเมื่อไหร่ | มาเปิดที่ขอนแก่นบ้างได้ไหม | ถึงวันที่เท่าไหร่คะ | ต้องรอคิวนานไหม | ทำไมยังไม่มีขาย
  ใช้แล้วเป็นยังไงบ้าง | ประกาศผลเมื่อไหร่ | งานเริ่มกี่โมง | เช็คแต้มตรงไหน | ได้ถึงกี่โมง | มีตอนไหนบ้าง | อยู่ชั้นไหน | ตัวนี้ยังมีอยู่ไหม
  ไปถึงแล้วต้องทำยังไง | ราคาปกติหรือราคาโปร | don't cancel | ไม่ต้องยกเลิก | วันนี้เป็นไงบ้าง | เป็นอย่างไรบ้าง สบายดีหรือเปล่า | ช่วงนี้เป็นยังไง | ตอนนี้กี่โมงแล้ว
  ลบรายการนั้นทิ้ง | ยกเลิกลิสต์ของฉัน | remove milk from my list | throw away my list | I want to buy an item | help me buy some products
  how do I buy something | how long does rice take to be ready | ที่ลาวเป็นเวลาเท่าไหร่ | สูตรใหม่ผิดไปจากเดิมไหม | ใช้แล้วหน้าจะมันไหม | ที่เกาหลีราคาเท่าไหร่
`);
