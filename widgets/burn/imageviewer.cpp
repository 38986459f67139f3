#include "widgets/burn/imageviewer.h"

#include "models/core/format.h"
#include "widgets/common/controls.h"

#include <QComboBox>
#include <QLabel>
#include <QShortcut>
#include <QSlider>
#include <QToolButton>
#include <QVBoxLayout>

namespace plumbline::burn {
namespace {

using namespace Qt::StringLiterals;
using Tool = ImageCanvas::Tool;

constexpr std::array overlayOpacities{1.0, 0.35, 0.0};
constexpr double zoomStep = 1.5;

QStringList findingSentences(const Entry &entry, const Result &result, const Limits &limits)
{
    if (!entry.finding)
        return {};
    const QString confidence = confidenceText(result.confidence);
    QStringList sentences{ImageViewer::tr("Model: %1, %2 sure.").arg(result.modelClass, confidence)};
    const QString area = areaText(result.areaPercent);
    if (result.areaMm2 > 0)
        sentences.append(ImageViewer::tr("Burnt area: %1, or %2 mm².").arg(area, formatNumber(result.areaMm2, 3)));
    else if (!std::isnan(result.areaPercent))
        sentences.append(ImageViewer::tr("Burnt area: %1.").arg(area));
    else if (entry.finding->areas)
        sentences.append(ImageViewer::tr("The burnt area is unknown."));
    if (result.verdict == Verdict::Reject && result.areaPercent > 0 &&
        limits.toleratedClasses.contains(result.finalClass))
        sentences.append(ImageViewer::tr("That is over the limit of %1.").arg(areaText(limits.largestAreaPercent)));
    if (result.needsReview)
        sentences.append(doubtText(entry.finding->judgement.doubt));
    return sentences;
}

QStringList recordSentences(const Entry &entry)
{
    QStringList sentences;
    if (const auto &decision = entry.decision) {
        const QString who = decision->inspector.isEmpty() ? ImageViewer::tr("The inspector") : decision->inspector;
        sentences.append(
            decision->modelClass == decision->decidedClass
                ? ImageViewer::tr("%1 confirmed %2.").arg(who, decision->decidedClass)
                : ImageViewer::tr("%1 changed %2 to %3.").arg(who, decision->modelClass, decision->decidedClass));
    } else if (!entry.label.isEmpty()) {
        sentences.append(ImageViewer::tr("Label: %1.").arg(entry.label));
    }
    if (!entry.tags.part.isEmpty())
        sentences.append(ImageViewer::tr("Part %1.").arg(entry.tags.part));
    if (!entry.tags.lot.isEmpty())
        sentences.append(ImageViewer::tr("Lot %1.").arg(entry.tags.lot));
    if (!entry.tags.inspector.isEmpty() && !entry.decision)
        sentences.append(ImageViewer::tr("Inspector %1.").arg(entry.tags.inspector));
    if (entry.tags.etched)
        sentences.append(ImageViewer::tr("Etched."));
    return sentences;
}

QString featuresText(const EightFeatures &eight)
{
    QStringList parts = eightFeatureNames();
    for (qsizetype i = 0; i < parts.size(); ++i)
        parts[i] = QString(parts[i] + u' ' + formatNumber(eight[i], 3)).replace(u' ', QChar::Nbsp);
    return parts.join(u" · "_s);
}

} // namespace

ImageViewer::ImageViewer(Editor &editor)
    : m_editor(editor), m_canvas(new ImageCanvas), m_overlay(new QComboBox), m_tool(new QComboBox),
      m_brush(new QSlider(Qt::Horizontal)), m_title(plainLabel()), m_details(plainLabel()), m_features(hintLabel())
{
    setTextSize(m_title, 1, true);
    setTextSize(m_features, 0.85);
    m_title->setWordWrap(false);
    // Fixed heights keep the picture from jumping from one image to the next. Chinese text stands a little taller.
    for (const auto &[label, lines] : {std::pair(m_title, 1), std::pair(m_details, 3), std::pair(m_features, 2)}) {
        label->setFixedHeight(lines * label->fontMetrics().lineSpacing() + 4);
        label->setAlignment(Qt::AlignTop);
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }
    describe(m_details, tr("Result"));
    describe(m_features, tr("Published features"), tr("The eight features of the published method."));

    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(3);
    column->addLayout(makeTools());
    column->addWidget(m_canvas, 1);
    for (QLabel *label : {m_title, m_details, m_features})
        column->addWidget(label);

    connect(m_canvas, &ImageCanvas::stepRequested, this, &ImageViewer::stepRequested);
    connect(m_canvas, &ImageCanvas::maskPainted, this, [this](const QImage &mask) {
        if (m_viewing)
            m_editor.edit(tr("Paint a mask"),
                          [mask, number = m_entry->number](auto &study) { study.setMask({number}, mask); });
    });
    connect(m_canvas, &ImageCanvas::regionDrawn, this, [this](const Region &region) {
        m_editor.edit(tr("Set the region of interest"), [region](BurnStudy &study) { setRegion(study, region); });
        m_tool->setCurrentIndex(int(Tool::Pan));
    });
}

QLayout *ImageViewer::makeTools()
{
    auto *row = new QHBoxLayout;
    row->setSpacing(2);
    const auto addButton = [&](const QString &text, const QString &name, const QString &help, auto action) {
        auto *button = new QToolButton;
        button->setText(text);
        describe(button, name, help);
        connect(button, &QToolButton::clicked, this, action);
        row->addWidget(button);
    };
    addButton(u"←"_s, tr("Previous image"), tr("The previous image (Left)."), [this] { emit stepRequested(-1); });
    addButton(u"→"_s, tr("Next image"), tr("The next image (Right)."), [this] { emit stepRequested(1); });
    addButton(u"−"_s, tr("Zoom out"), tr("Zooms out (- or the wheel)."), [this] { m_canvas->zoomBy(1 / zoomStep); });
    addButton(u"+"_s, tr("Zoom in"), tr("Zooms in (+ or the wheel)."), [this] { m_canvas->zoomBy(zoomStep); });
    addButton(tr("Fit"), tr("Whole image"), tr("Shows the whole image (F)."), [this] { m_canvas->zoomToFit(); });

    m_overlay->addItems({tr("Overlay on"), tr("Faded"), tr("Overlay off")});
    describe(m_overlay, tr("Overlay"), tr("The heat map of burn scores, and the outlines (O)."));
    connect(m_overlay, &QComboBox::currentIndexChanged, this, [this](int choice) {
        m_canvas->setOverlayOpacity(overlayOpacities.at(choice));
        emit overlayToggled(overlayOpacities.at(choice) > 0);
    });
    m_tool->addItems({tr("Move"), tr("Paint burn"), tr("Erase paint"), tr("Box region"), tr("Oval region")});
    describe(m_tool, tr("Tool"),
             tr("What dragging does: paint a mask to teach from, or draw the region to judge (T)."));
    connect(m_tool, &QComboBox::currentIndexChanged, this, [this](int tool) {
        m_canvas->setTool(Tool(tool));
        m_brush->setVisible(Tool(tool) == Tool::Brush || Tool(tool) == Tool::Eraser);
    });
    m_brush->setRange(4, 100);
    m_brush->setPageStep(4);
    m_brush->hide();
    describe(m_brush, tr("Brush size"), tr("The width of the brush ([ and ])."));
    connect(m_brush, &QSlider::valueChanged, m_canvas, &ImageCanvas::setBrushWidth);
    m_brush->setValue(24);
    row->addWidget(m_overlay);
    row->addWidget(m_tool);
    row->addWidget(m_brush, 1);
    row->addStretch();
    return row;
}

void ImageViewer::addShortcuts(QWidget *scope)
{
    const auto add = [&](Qt::Key key, auto action) {
        new QShortcut(key, scope, this, action, Qt::WidgetWithChildrenShortcut);
    };
    add(Qt::Key_Plus, [this] { m_canvas->zoomBy(zoomStep); });
    add(Qt::Key_Minus, [this] { m_canvas->zoomBy(1 / zoomStep); });
    add(Qt::Key_F, [this] { m_canvas->zoomToFit(); });
    add(Qt::Key_O, [this] { m_overlay->setCurrentIndex((m_overlay->currentIndex() + 1) % m_overlay->count()); });
    add(Qt::Key_T, [this] {
        m_tool->setCurrentIndex((m_tool->currentIndex() + 1) % m_tool->count());
        m_canvas->setFocus(Qt::ShortcutFocusReason);
    });
    add(Qt::Key_BracketLeft, [this] { m_brush->triggerAction(QSlider::SliderPageStepSub); });
    add(Qt::Key_BracketRight, [this] { m_brush->triggerAction(QSlider::SliderPageStepAdd); });
}

void ImageViewer::setEntry(const EntryPointer &entry)
{
    const BurnStudy &study = m_editor.study();
    m_entry = entry;
    m_canvas->setRegion(study.options().region);
    const Source source = entry ? Source{entry->number,    study.album().pathOf(*entry),    entry->checksum,
                                         study.training(), outlineThreshold(study, *entry), entry->mask}
                                : Source();
    const Source before = std::exchange(m_source, source);
    if (source.number != before.number) {
        const QImage thumbnail = entry ? QImage::fromData(entry->thumbnail, "jpeg") : QImage();
        m_canvas->setScene({thumbnail, thumbnail});
    }
    if (std::tie(source.number, source.path, source.checksum, source.training) !=
        std::tie(before.number, before.path, before.checksum, before.training))
        m_viewing.reset();
    if (entry && source != before)
        load();
    describeEntry();
}

void ImageViewer::load()
{
    m_editor.document().jobs().run(
        {.owner = this, .key = u"scene"_s},
        [study = m_editor.snapshot(), entry = m_entry, known = m_viewing](const Progress &progress) {
            progress.check();
            const Viewing viewing = known ? *known : viewingOf(*study, *entry);
            progress.check();
            return std::pair(viewing, Scene::of(viewing, outlineThreshold(*study, *entry), entry->mask));
        },
        [this](std::pair<Viewing, Scene> loaded) {
            if (!m_entry)
                return;
            m_viewing = std::move(loaded.first);
            m_canvas->setScene(std::move(loaded.second));
            describeEntry();
            if (!m_viewing->problem.isEmpty())
                emit fileUnreadable();
        });
}

void ImageViewer::describeEntry()
{
    if (!m_entry) {
        for (QLabel *label : {m_title, m_details, m_features})
            label->clear();
        return;
    }
    const BurnStudy &study = m_editor.study();
    const Result result = resultOf(study, *m_entry);
    const bool hasVerdict = result.verdict != Verdict::None;
    m_title->setText(hasVerdict ? tr("%1: %2").arg(verdictName(result.verdict), m_entry->file) : m_entry->file);
    m_title->setToolTip(plainToolTip(study.album().pathOf(*m_entry)));

    QStringList sentences = findingSentences(*m_entry, result, study.limits()) + recordSentences(*m_entry);
    if (!m_entry->mask.isEmpty() && (m_entry->label.isEmpty() || m_entry->label == study.options().goodClass))
        sentences.append(tr("Give it a class of burn, so that its mask teaches."));
    if (m_entry->finding && !m_entry->finding->map) {
        sentences.append(study.training()->options.method == Method::Paper
                             ? tr("The overlay shows the tiles that look like this class.")
                             : tr("With no good class, the overlay shows what stands out."));
    }
    // The whole problem, with its path, would not fit.
    const QString problem = m_viewing ? m_viewing->problem : QString();
    if (!problem.isEmpty())
        sentences.append(tr("The file is missing or has changed, so this is its thumbnail."));
    m_details->setText(sentences.join(u' '));
    m_details->setToolTip(plainToolTip(problem.isEmpty() ? m_details->text() : problem));
    m_features->setText(featuresText(m_entry->eight));
}

} // namespace plumbline::burn
