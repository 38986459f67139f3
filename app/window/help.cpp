#include "app/window/help.h"

#include "models/core/translate.h"
#include "widgets/common/controls.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QMessageBox>
#include <QPushButton>
#include <QTextBrowser>
#include <QVBoxLayout>

namespace plumbline {
namespace {

/// Shrinks screenshots to the width of the text.
class ManualBrowser : public QTextBrowser {
public:
    static constexpr int textWidth = 820;

    QVariant loadResource(int type, const QUrl &name) override
    {
        const QVariant resource = QTextBrowser::loadResource(type, name);
        if (type != QTextDocument::ImageResource)
            return resource;
        QImage image = QImage::fromData(resource.toByteArray());
        image =
            image.scaledToWidth(std::min(image.width(), int(textWidth * devicePixelRatio())), Qt::SmoothTransformation);
        image.setDevicePixelRatio(std::max(1.0, double(image.width()) / textWidth));
        return image;
    }
};

QUrl addressOf(const QString &page)
{
    return {QStringLiteral("qrc:/manual/") + page};
}

} // namespace

void showManual(QWidget *parent, const QString &page)
{
    auto *browser = new ManualBrowser;
    describe(browser, Text::tr("Manual"));
    browser->setOpenExternalLinks(true);
    browser->document()->setDocumentMargin(16);
    browser->setSource(addressOf(page));

    auto *dialog = new QDialog(parent);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    const auto showContents = [browser] { browser->setSource(addressOf(QStringLiteral("README.md"))); };
    buttons->addButton(makeButton(Text::tr("Back"), Text::tr("The page before."), [browser] { browser->backward(); }),
                       QDialogButtonBox::ResetRole);
    buttons->addButton(makeButton(Text::tr("Contents"), Text::tr("The list of pages."), showContents),
                       QDialogButtonBox::ResetRole);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);

    auto *layout = new QVBoxLayout(dialog);
    layout->addWidget(browser);
    layout->addWidget(buttons);
    dialog->setWindowTitle(Text::tr("Manual"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->resize(ManualBrowser::textWidth + 90, 660);
    dialog->show();
}

void showAbout(QWidget *parent)
{
    QMessageBox::about(
        parent, Text::tr("About Plumbline"),
        Text::tr("Plumbline %1\n\nPart sizes, grinding burn and control charts for quality engineers.\n\n"
                 "Free software under the GNU General Public License, version 3, with no warranty.\n\n"
                 "The Simplified Chinese translation was made by a language model, and no native speaker "
                 "has checked it.")
            .arg(QCoreApplication::applicationVersion()));
}

} // namespace plumbline
