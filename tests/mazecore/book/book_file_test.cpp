#include "mazecore/book/book_file.h"

#include <QTest>

using namespace mazewright;

class BookFileTest : public QObject {
    Q_OBJECT

private slots:
    void roundTripsVersion1BookSettings() {
        QFile file(DATA_PATH "/book-1.book.json");
        QVERIFY(file.open(QIODevice::ReadOnly | QIODevice::Text));
        QCOMPARE(serializeBookSettings(readBookSettings(file.fileName()).value(), DATA_PATH),
                 file.readAll());
    }

    void keepsMaskTextKeyOverriddenByOutline() {
        const BookSettings settings =
            parseBookSettings("{\"format\": \"mazewright-book\", \"version\": 1, \"seed\": \"1\", "
                              "\"sections\": [{\"outline\": \"star\", \"mask_text\": \"Hi\"}]}",
                              "/")
                .value();
        QCOMPARE(settings.sections.front().spec.grid.mask.value, "star");
        QVERIFY(serializeBookSettings(settings, "/").contains("\"mask_text\": \"Hi\""));
    }

    void ignoresJsonThatOnlyMentionsFormatName() {
        QVERIFY(
            !parseBookSettings("{\"format\": \"mazewright\", \"note\": \"mazewright-book\"}", "/"));
    }
};

QTEST_APPLESS_MAIN(BookFileTest)
#include "book_file_test.moc"
