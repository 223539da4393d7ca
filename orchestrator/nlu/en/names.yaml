# Everyday words that are also people's names.
also_words: will, may, june, april, grace, hope, love, day, long, young, do, so, an, oh, he, you, best, good, back, case, price, won, park, song
