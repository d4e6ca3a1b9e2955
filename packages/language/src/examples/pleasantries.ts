import { phrases } from "@ops-copilot/schemas";

export const greeting = phrases(`
  hi | hello | hey | hi there | hello! | hey hey | good morning | good afternoon | good evening | hiya | yo
  hello, anybody home | hi, I have a question | can you help me | help | excuse me | sawasdee krub | สวัสดีค่ะ | สวัสดีครับ
  หวัดดี | ดีจ้า | ดีครับ | ฮัลโหล | สวัสดีตอนเช้า | ทักครับ | สอบถามค่ะ | ขอสอบถามหน่อยครับ | รบกวนหน่อยค่ะ | ช่วยหน่อย
`);

export const thanks = phrases(`
  thanks | thank you | thanks a lot | thank you so much | thx | ty | cheers | ok thanks | great, thanks | ok | okay
  got it | perfect | alright | cool | that's all | bye | much appreciated | it's here now, thanks
  the food was delicious, thank you | loved the meal | ขอบคุณค่ะ | ขอบคุณมากครับ | ขอบใจจ้า | โอเคค่ะ | โอเค ขอบคุณนะ
  รับทราบครับ | ได้ค่ะ | เข้าใจแล้ว | แต้งกิ้ว | ครับผม | ค่ะ | บาย | ได้รับแล้ว ขอบคุณค่ะ | อาหารอร่อยมาก | บริการดีมากเลย ประทับใจ
`);
