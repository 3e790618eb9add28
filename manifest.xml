<?xml version="1.0" encoding="UTF-8"?>
<OfficeApp xmlns="http://schemas.microsoft.com/office/appforoffice/1.1"
           xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
           xmlns:bt="http://schemas.microsoft.com/office/officeappbasictypes/1.0"
           xsi:type="TaskPaneApp">
  <!-- Workbooks remember the id and the version, and complain when either changes. -->
  <Id>ca48579f-4906-449c-b136-772f67c550a3</Id>
  <Version>1.0.0.0</Version>
  <ProviderName>Conquista Rokugan</ProviderName>
  <DefaultLocale>es-ES</DefaultLocale>
  <DisplayName DefaultValue="Conquista Rokugan"/>
  <Description DefaultValue="Calcula, valida y protege las fichas del juego por correo Conquista Rokugan. Herramienta de aficionados, no oficial.">
    <Override Locale="en-US" Value="Computes, validates and protects the sheets of the play-by-email game Conquista Rokugan. An unofficial fan tool."/>
    <Override Locale="fr-FR" Value="Calcule, valide et protège les fiches du jeu par courriel Conquista Rokugan. Outil amateur non officiel."/>
  </Description>
  <IconUrl DefaultValue="https://localhost:3000/assets/icon-32.png"/>
  <HighResolutionIconUrl DefaultValue="https://localhost:3000/assets/icon-64.png"/>
  <SupportUrl DefaultValue="https://localhost:3000/taskpane.html"/>
  <Hosts>
    <Host Name="Workbook"/>
  </Hosts>
  <Requirements>
    <Sets DefaultMinVersion="1.1">
      <Set Name="SharedRuntime" MinVersion="1.1"/>
      <Set Name="ExcelApi" MinVersion="1.9"/>
    </Sets>
  </Requirements>
  <DefaultSettings>
    <SourceLocation DefaultValue="https://localhost:3000/taskpane.html"/>
  </DefaultSettings>
  <Permissions>ReadWriteDocument</Permissions>
  <VersionOverrides xmlns="http://schemas.microsoft.com/office/taskpaneappversionoverrides" xsi:type="VersionOverridesV1_0">
    <Hosts>
      <Host xsi:type="Workbook">
        <!-- The shared runtime loads only if the runtime, the functions, the commands and the pane name one page. -->
        <Runtimes>
          <Runtime resid="Page.Url" lifetime="long"/>
        </Runtimes>
        <AllFormFactors>
          <ExtensionPoint xsi:type="CustomFunctions">
            <Script>
              <SourceLocation resid="Functions.Script.Url"/>
            </Script>
            <Page>
              <SourceLocation resid="Page.Url"/>
            </Page>
            <Metadata>
              <SourceLocation resid="Functions.Metadata.Url"/>
            </Metadata>
            <Namespace resid="Functions.Namespace"/>
          </ExtensionPoint>
        </AllFormFactors>
        <DesktopFormFactor>
          <FunctionFile resid="Page.Url"/>
          <ExtensionPoint xsi:type="PrimaryCommandSurface">
            <OfficeTab id="TabHome">
              <Group id="Rokugan.Group">
                <Label resid="Group.Label"/>
                <Icon>
                  <bt:Image size="16" resid="Icon.16"/>
                  <bt:Image size="32" resid="Icon.32"/>
                  <bt:Image size="80" resid="Icon.80"/>
                </Icon>
                <Control xsi:type="Button" id="Rokugan.Open">
                  <Label resid="Open.Label"/>
                  <Supertip>
                    <Title resid="Open.Label"/>
                    <Description resid="Open.Tip"/>
                  </Supertip>
                  <Icon>
                    <bt:Image size="16" resid="Icon.16"/>
                    <bt:Image size="32" resid="Icon.32"/>
                    <bt:Image size="80" resid="Icon.80"/>
                  </Icon>
                  <Action xsi:type="ShowTaskpane">
                    <SourceLocation resid="Page.Url"/>
                  </Action>
                </Control>
                <Control xsi:type="Button" id="Rokugan.Validate">
                  <Label resid="Validate.Label"/>
                  <Supertip>
                    <Title resid="Validate.Label"/>
                    <Description resid="Validate.Tip"/>
                  </Supertip>
                  <Icon>
                    <bt:Image size="16" resid="Validate.16"/>
                    <bt:Image size="32" resid="Validate.32"/>
                    <bt:Image size="80" resid="Validate.80"/>
                  </Icon>
                  <Action xsi:type="ExecuteFunction">
                    <FunctionName>validate</FunctionName>
                  </Action>
                </Control>
                <Control xsi:type="Button" id="Rokugan.Activate">
                  <Label resid="Activate.Label"/>
                  <Supertip>
                    <Title resid="Activate.Label"/>
                    <Description resid="Activate.Tip"/>
                  </Supertip>
                  <Icon>
                    <bt:Image size="16" resid="Activate.16"/>
                    <bt:Image size="32" resid="Activate.32"/>
                    <bt:Image size="80" resid="Activate.80"/>
                  </Icon>
                  <Action xsi:type="ExecuteFunction">
                    <FunctionName>activate</FunctionName>
                  </Action>
                </Control>
                <Control xsi:type="Button" id="Rokugan.Recalculate">
                  <Label resid="Recalculate.Label"/>
                  <Supertip>
                    <Title resid="Recalculate.Label"/>
                    <Description resid="Recalculate.Tip"/>
                  </Supertip>
                  <Icon>
                    <bt:Image size="16" resid="Recalculate.16"/>
                    <bt:Image size="32" resid="Recalculate.32"/>
                    <bt:Image size="80" resid="Recalculate.80"/>
                  </Icon>
                  <Action xsi:type="ExecuteFunction">
                    <FunctionName>recalculate</FunctionName>
                  </Action>
                </Control>
              </Group>
            </OfficeTab>
          </ExtensionPoint>
        </DesktopFormFactor>
      </Host>
    </Hosts>
    <Resources>
      <bt:Images>
        <bt:Image id="Icon.16" DefaultValue="https://localhost:3000/assets/icon-16.png"/>
        <bt:Image id="Icon.32" DefaultValue="https://localhost:3000/assets/icon-32.png"/>
        <bt:Image id="Icon.80" DefaultValue="https://localhost:3000/assets/icon-80.png"/>
        <bt:Image id="Validate.16" DefaultValue="https://localhost:3000/assets/validate-16.png"/>
        <bt:Image id="Validate.32" DefaultValue="https://localhost:3000/assets/validate-32.png"/>
        <bt:Image id="Validate.80" DefaultValue="https://localhost:3000/assets/validate-80.png"/>
        <bt:Image id="Activate.16" DefaultValue="https://localhost:3000/assets/activate-16.png"/>
        <bt:Image id="Activate.32" DefaultValue="https://localhost:3000/assets/activate-32.png"/>
        <bt:Image id="Activate.80" DefaultValue="https://localhost:3000/assets/activate-80.png"/>
        <bt:Image id="Recalculate.16" DefaultValue="https://localhost:3000/assets/recalculate-16.png"/>
        <bt:Image id="Recalculate.32" DefaultValue="https://localhost:3000/assets/recalculate-32.png"/>
        <bt:Image id="Recalculate.80" DefaultValue="https://localhost:3000/assets/recalculate-80.png"/>
      </bt:Images>
      <bt:Urls>
        <bt:Url id="Page.Url" DefaultValue="https://localhost:3000/taskpane.html"/>
        <bt:Url id="Functions.Script.Url" DefaultValue="https://localhost:3000/functions.js"/>
        <bt:Url id="Functions.Metadata.Url" DefaultValue="https://localhost:3000/functions.json"/>
      </bt:Urls>
      <bt:ShortStrings>
        <bt:String id="Functions.Namespace" DefaultValue="ROKUGAN"/>
        <bt:String id="Group.Label" DefaultValue="Conquista Rokugan"/>
        <bt:String id="Open.Label" DefaultValue="Abrir panel">
          <bt:Override Locale="en-US" Value="Open pane"/>
          <bt:Override Locale="fr-FR" Value="Ouvrir le volet"/>
        </bt:String>
        <bt:String id="Validate.Label" DefaultValue="Validar">
          <bt:Override Locale="en-US" Value="Validate"/>
          <bt:Override Locale="fr-FR" Value="Valider"/>
        </bt:String>
        <bt:String id="Activate.Label" DefaultValue="Activar">
          <bt:Override Locale="en-US" Value="Activate"/>
          <bt:Override Locale="fr-FR" Value="Activer"/>
        </bt:String>
        <bt:String id="Recalculate.Label" DefaultValue="Recalcular">
          <bt:Override Locale="en-US" Value="Recalculate"/>
          <bt:Override Locale="fr-FR" Value="Recalculer"/>
        </bt:String>
      </bt:ShortStrings>
      <bt:LongStrings>
        <bt:String id="Open.Tip" DefaultValue="Abre el panel de Conquista Rokugan.">
          <bt:Override Locale="en-US" Value="Opens the Conquista Rokugan pane."/>
          <bt:Override Locale="fr-FR" Value="Ouvre le volet de Conquista Rokugan."/>
        </bt:String>
        <bt:String id="Validate.Tip" DefaultValue="Revisa las celdas grises y dice qué falla y cómo arreglarlo.">
          <bt:Override Locale="en-US" Value="Checks the grey cells and says what is wrong and how to mend it."/>
          <bt:Override Locale="fr-FR" Value="Vérifie les cellules grises, signale les erreurs et explique comment les corriger."/>
        </bt:String>
        <bt:String id="Activate.Tip" DefaultValue="Escribe o repara las fórmulas de las zonas rojas y las bloquea. No toca las celdas grises.">
          <bt:Override Locale="en-US" Value="Writes or repairs the formulas of the red zones and locks them. Grey cells stay as they are."/>
          <bt:Override Locale="fr-FR" Value="Écrit ou répare les formules des zones rouges et les verrouille, sans toucher aux cellules grises."/>
        </bt:String>
        <bt:String id="Recalculate.Tip" DefaultValue="Recalcula las hojas de mantenimiento y muestra ingresos, gastos y saldo.">
          <bt:Override Locale="en-US" Value="Recalculates the maintenance sheets and shows income, upkeep and balance."/>
          <bt:Override Locale="fr-FR" Value="Recalcule les feuilles de gestion et affiche les revenus, l’entretien et le solde."/>
        </bt:String>
      </bt:LongStrings>
    </Resources>
  </VersionOverrides>
</OfficeApp>
