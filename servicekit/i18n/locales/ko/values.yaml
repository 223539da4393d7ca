language: 한국어
yes: 예
no: 아니요
during: "{period} 중"
sometime: "{stretch} 사이"
