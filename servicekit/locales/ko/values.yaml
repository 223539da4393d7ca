language: 한국어
yes: 예
no: 아니요
sometime: "{stretch} 사이"
