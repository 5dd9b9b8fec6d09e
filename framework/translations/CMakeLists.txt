# The framework's own words. The translations are model-written. After changing a word, run in this folder:
#     /usr/lib/qt6/bin/lupdate -I .. ../tactus -locations none -no-obsolete -ts *.ts
tactus_translations(Tactus /tactus/translations)
