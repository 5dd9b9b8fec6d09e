#include <tactus/widgets/text_entry/pinyin_bar.h>

namespace tactus {
namespace {

// Widths are in letter keys, so the pages are the same on every screen.
constexpr qreal kBarUnits = 10;
constexpr qreal kPageUnits = kBarUnits - 2; // The two arrows take the rest.

qreal candidateUnits(const pinyin::Candidate &candidate)
{
    return std::min(kPageUnits, 0.5 + 0.5 * qreal(candidate.text.size()));
}

} // namespace

PinyinBar::PinyinBar()
    : m_earlier(addArrow("chevron_left", [] { return tr("Previous words"); })),
      m_later(addArrow("chevron_right", [] { return tr("More words"); }))
{
    connect(&m_earlier, &Key::triggered, this, [this] {
        m_pageStarts.removeLast();
        showPage();
    });
    connect(&m_later, &Key::triggered, this, [this] {
        m_pageStarts.append(m_pageStarts.last() + m_keys.size());
        showPage();
    });
    setLetters({});
}

Key &PinyinBar::addArrow(const QString &icon, const Text &name)
{
    Key &key = addPart<Key>({}, "keyboard/candidate");
    key.setNavigation({.mode = Navigation::Mode::None});
    key.setCaption({}, icon, name);
    return key;
}

void PinyinBar::type(const QString &text)
{
    const QChar letter = text.size() == 1 ? text[0] : QChar();
    if ((letter >= u'a' && letter <= u'z') || (letter == u'\'' && isComposing())) {
        const bool isSecondApostrophe = letter == u'\'' && m_letters.endsWith(letter);
        if (m_letters.size() < pinyin::kMaxLetters && !isSecondApostrophe)
            report({}, m_letters + letter);
    } else if (letter == u' ' && isComposing()) {
        choose(m_candidates[m_pageStarts.last()]);
    } else {
        QString commit;
        while (isComposing()) {
            commit += m_candidates.first().text;
            setLetters(pinyin::lettersAfter(m_letters, m_candidates.first()));
        }
        TACTUS_EMIT(composed(commit + text, {}));
    }
}

void PinyinBar::eraseLetter()
{
    report({}, m_letters.left(m_letters.size() - 1));
}

void PinyinBar::commitLetters()
{
    if (isComposing())
        report(QString(m_letters), {});
}

void PinyinBar::clear()
{
    if (isComposing() || m_pageStarts.size() > 1)
        setLetters({});
}

void PinyinBar::choose(const pinyin::Candidate &candidate)
{
    report(QString(candidate.text), pinyin::lettersAfter(m_letters, candidate));
}

void PinyinBar::report(const QString &commit, const QString &letters)
{
    setLetters(letters);
    TACTUS_EMIT(composed(commit, letters));
}

void PinyinBar::setLetters(const QString &letters)
{
    m_letters = letters;
    m_candidates = pinyin::candidatesFor(letters);
    if (letters.isEmpty()) {
        for (const QChar mark : QStringView(u"？！、：；“”·（）《》"))
            m_candidates.append({mark});
    } else if (m_candidates.isEmpty()) {
        m_candidates.append({letters, int(letters.size())});
    }
    m_pageStarts = {0};
    showPage();
}

void PinyinBar::showPage()
{
    // The keys are made anew, so that a finger that went down on one word cannot choose another.
    for (Key *key : std::exchange(m_keys, {}))
        destroyPart(*key);
    qsizetype index = m_pageStarts.last();
    for (qreal room = kPageUnits; index < m_candidates.size(); ++index) {
        const pinyin::Candidate candidate = m_candidates[index];
        room -= candidateUnits(candidate);
        if (room < 0)
            break;
        const bool isForSpace = isComposing() && m_keys.isEmpty();
        Key &key = addPart<Key>({}, isForSpace ? "keyboard/firstCandidate" : "keyboard/candidate");
        key.setNavigation({.mode = Navigation::Mode::None});
        key.setCaption(candidate.text);
        connect(&key, &Key::triggered, this, [this, candidate] { choose(candidate); });
        m_keys.append(&key);
    }
    m_earlier.setInteractable(m_pageStarts.size() > 1);
    m_later.setInteractable(index < m_candidates.size());
    rearrange();
}

void PinyinBar::arrange()
{
    const qreal unit = rect().width() / kBarUnits;
    const qreal half = style("keyboard").gap / 2;
    const auto placeKey = [&](Key &key, qreal start, qreal units) {
        const QMarginsF rim(half, half, half, half);
        place(key, QRectF(start * unit, 0, units * unit, rect().height()).marginsRemoved(rim));
        key.setHitPadding(rim);
    };
    qreal start = 0;
    for (qsizetype i = 0; i < m_keys.size(); ++i) {
        const qreal units = candidateUnits(m_candidates[m_pageStarts.last() + i]);
        placeKey(*m_keys[i], start, units);
        start += units;
    }
    placeKey(m_earlier, kPageUnits, 1);
    placeKey(m_later, kPageUnits + 1, 1);
}

} // namespace tactus
