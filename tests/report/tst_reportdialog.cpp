#include "models/project/document.h"
#include "models/project/projectfile.h"
#include "models/studies/catalogue/catalogue.h"
#include "tests/report/samplestudy.h"
#include "tests/support/gui/driver.h"
#include "widgets/common/banner.h"
#include "widgets/report/pagepreview.h"
#include "widgets/report/reportdialog.h"

#include <QProgressBar>
#include <QPushButton>
#include <QThread>

using namespace plumbline;
using namespace plumbline::test;

class TestReportDialog : public QObject {
    Q_OBJECT

private slots:
    void choosesPreviewsAndExports()
    {
        Driver driver;
        Document document;
        document.addStudy(std::make_shared<SampleStudy>(u"Line 3"_s), {});
        document.addStudy(std::make_shared<SampleStudy>(u"Line 4"_s), {});
        ReportDialog dialog(document);
        dialog.show();
        auto &preview = find<PagePreview>(dialog);
        QTRY_VERIFY(preview.pageCount() > 10);

        click(dialog, u"Line 4"_s);
        type(dialog, u"Line 3 from"_s, u"5"_s);
        type(dialog, u"Line 3 to"_s, u"9"_s);
        type(dialog, u"Lot"_s, u"L-77"_s);
        QImage logo(2000, 500, QImage::Format_RGB32);
        logo.fill(Qt::magenta);
        logo.save(driver.path(u"logo.png"_s));
        pickFile(driver.path(u"logo.png"_s));
        click(dialog, u"Choose…"_s);
        QTRY_COMPARE(preview.pageCount(), 2);
        const auto showsLogo = [&] {
            const QImage image = preview.viewport()->grab().toImage();
            return image.pixelColor(image.width() * 8 / 10, 14 + image.width() / 9) == Qt::magenta;
        };
        QTRY_VERIFY(showsLogo());

        choose(dialog, u"Format"_s, u"HTML page"_s);
        onNextDialog([](QDialog &question) {
            type(question, u"Your name"_s, u"Inspector"_s);
            click(question, u"OK"_s);
        });
        pickFile(driver.path(u"lot"_s));
        click(dialog, u"Export…"_s);
        QTRY_VERIFY(QFile::exists(driver.path(u"lot.html"_s)));
        const QString page = QString::fromUtf8(readFile(driver.path(u"lot.html"_s)));
        VERIFY_CONTAINS(page, u"Rows 5 to 9 of 200"_s);
        VERIFY_CONTAINS(page, u"L-77"_s);
        QVERIFY(!page.contains(u"Line 4"_s));

        QTRY_VERIFY(!document.jobs().isBusy());
        click(dialog, u"Close"_s);
        QCOMPARE(document.project().trail.back().who, u"Inspector"_s);
        QCOMPARE(document.project().details.lot, u"L-77"_s);
        QCOMPARE(QImage::fromData(document.project().details.logo).size(), QSize(900, 225));
        document.undoStack().undo();
        QVERIFY(document.project().details == ReportDetails());
    }

    void cancelAndFailureLeaveTheDialogUsable()
    {
        Driver driver;
        Document document;
        const auto slow = std::make_shared<SampleStudy>(u"Slow"_s);
        slow->onReport = [](const Progress &progress) {
            for (;; QThread::msleep(5))
                progress.check();
        };
        document.addStudy(slow, {});
        document.addStudy(std::make_shared<SampleStudy>(u"Quick"_s), {});
        ReportDialog dialog(document);
        dialog.show();
        const QString path = writeFile(driver.path(u"a.pdf"_s), "earlier");
        dialog.exportTo(path);
        QVERIFY(find<QProgressBar>(dialog).isVisible());
        click(dialog, u"Cancel"_s);
        click(dialog, u"Slow"_s);
        QTRY_VERIFY(!document.jobs().isBusy());
        QCOMPARE(readFile(path), "earlier");

        dialog.exportTo(driver.path(u"none/a.pdf"_s));
        QTRY_VERIFY(!document.jobs().isBusy());
        VERIFY_CONTAINS(find<Banner>(dialog).text(), u"could not be written"_s);
        QVERIFY(find<QPushButton>(dialog, u"Export…"_s).isEnabled());
        click(dialog, u"Quick"_s);
        QVERIFY(!find<QPushButton>(dialog, u"Export…"_s).isEnabled());
    }

    void theCommandReportsOnTheExample()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath(u"example.plumb"_s);
        const Project project = exampleProject({});
        ProjectFile(path).save(project, {});
        const auto report = [&](const QString &name, const QStringList &options = {}) {
            return runProgram(QStringList{u"report"_s, path, u"--output"_s, folder.filePath(name)} + options).status;
        };
        qunsetenv("XDG_RUNTIME_DIR"); // As under cron.
        const QString pdf = folder.filePath(u"a.pdf"_s);
        QCOMPARE(runProgram({u"report"_s, path, u"--output"_s, pdf}).messages,
                 u"The report is saved as %1.\n"_s.arg(pdf));
        QCOMPARE(report(u"a.xlsx"_s), 0);
        QCOMPARE(report(u"a.html"_s, {u"--title=Week 40"_s, u"--from=11"_s, u"--to=30"_s}), 0);
        const QString page = QString::fromUtf8(readFile(folder.filePath(u"a.html"_s)));
        VERIFY_CONTAINS(page, u"<h1>Week 40</h1>"_s);
        for (const StudyPointer &study : project.studies) {
            VERIFY_CONTAINS(page, study->report({11, 30}, {}).status.verdict.toHtmlEscaped());
            VERIFY_CONTAINS(page, study->kind().itemsName() + u" 11 to 30 of"_s);
        }
        QCOMPARE(report(u"b.pdf"_s, {u"--study=none"_s}), 1);
    }

    void anEmptyStudyOfAnyKindCanBeReported()
    {
        const QTemporaryDir folder;
        for (const StudyKind *kind : studyKinds()) {
            const Report report{{}, composeChapters({{makeStudy(*kind)}}, {})};
            exportReport(report, ReportFormat::Html, folder.filePath(u"a.html"_s), {});
            VERIFY_CONTAINS(QString::fromUtf8(readFile(folder.filePath(u"a.html"_s))), u"Approved by"_s);
        }
    }

    void theCommandRefusesWhatItCannotDo()
    {
        const QTemporaryDir folder;
        const QString project = folder.filePath(u"none.plumb"_s);
        const Run wrongEnding = runProgram({u"report"_s, project, u"--output"_s, folder.filePath(u"a.doc"_s)});
        QCOMPARE(wrongEnding.status, 2);
        VERIFY_CONTAINS(wrongEnding.messages, u".pdf, .html or .xlsx"_s);
        const Run noProject = runProgram({u"report"_s, project, u"--output"_s, folder.filePath(u"a.pdf"_s)});
        QCOMPARE(noProject.status, 1);
        VERIFY_CONTAINS(noProject.messages, u"none.plumb"_s);
        QVERIFY(!QFile::exists(folder.filePath(u"a.pdf"_s)));
    }
};

QTEST_MAIN(TestReportDialog)
#include "tst_reportdialog.moc"
